/** Each side's folder in `sides/`, which has its server and its client, and the server's settings. */
export const SIDES = {
  parlour: { folder: 'parlour' },
  'boardgame.io': { folder: 'boardgame-io' },
  // It sends fewer bytes for more CPU, so it is the rival in bytes alone.
  'boardgame.io-delta': { folder: 'boardgame-io', deltaState: true },
  colyseus: { folder: 'colyseus' },
  floor: { folder: 'floor' },
};

export const importSide = (side, part) => import(`./sides/${SIDES[side].folder}/${part}.js`);
