import type { ReactNode } from 'react';
import { boxOf, CARD, centred, CORNER, faceIn, raysOf } from '../../../paper/geometry.ts';
import type { Album } from '../../../paper/pictures.ts';
import controls from '../../../ui/controls.css?inline';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import type { Pictures } from '../print/pictures.ts';
import onPaper from './album.css?inline';
import { AnswerIcon } from './art/AnswerIcon.tsx';
import { Boss } from './art/Boss.tsx';
import { Building } from './art/buildings.tsx';
import { Badge, Handcuffs, PoliceCar } from './art/figures.tsx';
import { Gangster } from './art/Gangster.tsx';
import { ItemIcon } from './art/goods.tsx';
import { Skyline } from './art/Skyline.tsx';
import { Cover } from './Cover.tsx';

const MOODS = { talk: 'talking', silent: 'cool', bribe: 'pleased' } as const;
const FACE = faceIn(boxOf(CARD));

function Frame({ pawn, children }: Pictures['frame'] & { children?: ReactNode }): ReactNode {
  return (
    <svg viewBox={`0 0 ${CARD.width} ${CARD.height}`} style={pawnStyle(pawn)}>
      {children}
      <rect className="gd-frame-edge" {...FACE} rx={CORNER} />
      <rect className="gd-frame" {...FACE} rx={CORNER} />
    </svg>
  );
}

const Back = ({ pawn }: Pictures['back']): ReactNode => (
  <Frame pawn={pawn}>
    <g className="gd-rays">
      <rect {...FACE} rx={CORNER} />
      <svg {...FACE}>
        <path d={raysOf(boxOf(FACE), 20)} />
      </svg>
    </g>
    <rect className="gd-medal" {...centred(FACE, 92)} rx={46} />
    <svg {...centred(FACE, 60)}>
      <Pawn pawn={pawn} />
    </svg>
  </Frame>
);

export const album: Album<Pictures> = {
  styles: [controls, onPaper],
  pictures: {
    cover: Cover,
    skyline: ({ seed }) => <Skyline seed={seed} />,
    building: Building,
    item: ItemIcon,
    boss: Boss,
    badge: Badge,
    car: PoliceCar,
    handcuffs: ({ colour }) => (
      <svg color={colour}>
        <Handcuffs />
      </svg>
    ),
    gangster: ({ pawn, answer }) => <Gangster pawn={pawn} mood={answer && MOODS[answer]} />,
    answer: ({ answer, colour }) => (
      <svg color={colour}>
        <AnswerIcon answer={answer} />
      </svg>
    ),
    pawn: Pawn,
    frame: Frame,
    back: Back,
  },
};
