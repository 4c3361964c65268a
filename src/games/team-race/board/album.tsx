import type { ReactNode } from 'react';
import type { Album } from '../../../paper/pictures.ts';
import controls from '../../../ui/controls.css?inline';
import { Pawn } from '../../../ui/Pawn.tsx';
import { PrintedDie } from '../../../ui/PrintedDie.tsx';
import type { Pictures } from '../print/pictures.ts';
import onPaper from './album.css?inline';
import { CardArt } from './art/CardArt.tsx';
import { Driver } from './art/Driver.tsx';
import { Mascot } from './art/Mascot.tsx';
import { Meadow } from './art/Meadow.tsx';
import { Trophy } from './art/props.tsx';
import { RoleIcon } from './art/RoleIcon.tsx';
import board from './board.css?inline';
import { Cover } from './Cover.tsx';
import { PrintedTrack } from './track/PrintedTrack.tsx';
import road from './track/track.css?inline';

const Marks = (): ReactNode => (
  <svg className="tr-square tr-square-marked" viewBox="-40 -40 80 80">
    <rect className="tr-wings" x={-36} y={-36} width={72} height={72} rx={14} />
    <text className="tr-marks" y={16}>
      ??
    </text>
  </svg>
);

export const album: Album<Pictures> = {
  styles: [controls, board, road, onPaper],
  pictures: {
    cover: Cover,
    meadow: () => <Meadow />,
    track: PrintedTrack,
    die: PrintedDie,
    marks: Marks,
    trophy: () => (
      <svg viewBox="-30 -57 60 60">
        <Trophy />
      </svg>
    ),
    card: CardArt,
    mascot: Mascot,
    driver: Driver,
    role: ({ role, colour }) => (
      <svg color={colour}>
        <RoleIcon role={role} />
      </svg>
    ),
    team: ({ team }) => <Pawn pawn={team} />,
  },
};
