export default {
  parts: { mountain: 'Fjellet' },
  ropes: {
    help: 'Dra et tau opp eller ned.',
    title: 'Kolonne {{column}}',
    spaces: 'Felt til toppen',
    mirror: 'Speil',
  },
};
