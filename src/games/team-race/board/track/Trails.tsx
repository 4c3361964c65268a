// Marks on the track that explain a move: the one being made, and those that could be.
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables } from '../../../../ui/css.ts';
import { bounceIn } from '../../bounce.ts';
import { faceOf, isCard } from '../../cards.ts';
import type { MoveEvent } from '../../events.ts';
import { signed } from '../../phrases.ts';
import { squareAt } from '../../track.ts';
import { CardArt } from '../art/CardArt.tsx';
import { Head } from '../art/Mascot.tsx';
import { toneOf, type Landing } from '../previews.ts';
import type { Entrant } from '../scene.ts';
import { travelMs } from '../timing.ts';
import { clamp, huddle, type Layout, type Point } from './layout.ts';
import { Counter } from './Piece.tsx';
import { pathThrough, routeOf } from './route.ts';

/** A star of twelve points. */
const BURST = `${pathThrough(
  Array.from({ length: 24 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 12, corner % 2 === 0 ? 54 : 39];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  }),
)}Z`;

interface TrailProps {
  layout: Layout;
  hop: MoveEvent;
}

export function Trail({ layout, hop }: TrailProps): ReactNode {
  const route = pathThrough(routeOf(layout, hop));
  return (
    <g className={clsx('tr-trail', toneOf(hop.to - hop.from))}>
      <path d={route} />
      <path d={route} />
    </g>
  );
}

/** A burst on the finish, as a piece bounces from it or would do so. */
export function Rebound({
  layout,
  hop,
  isPreview,
}: TrailProps & { isPreview: boolean }): ReactNode {
  const bounce = bounceIn(layout.track, hop);
  if (!bounce) return null;
  const { x, y } = layout.centreOf(squareAt(layout.track, bounce.finish));
  const wait = isPreview ? 0 : (travelMs(hop) * (hop.distance - bounce.over)) / hop.distance;
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className="tr-rebound" style={cssVariables({ '--wait': `${wait}ms` })}>
        <path d={BURST} />
        <path d="M14 16V2a14 14 0 0 0-28 0v12m-10-10 10 11 10-11" />
      </g>
    </g>
  );
}

/** An arc from the player who does something to the one whom it is done to. */
export function Beam({ from, to }: { from: Point; to: Point }): ReactNode {
  const bend = Math.hypot(to.x - from.x, to.y - from.y) / 5 + 30;
  const top = `${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - bend}`;
  const arc = `M${from.x} ${from.y}Q${top} ${to.x} ${to.y}`;
  return (
    <g className="tr-beam">
      <path d={arc} pathLength={1} />
      <path d={arc} pathLength={1} />
    </g>
  );
}

const CALLOUT = { width: 150, height: 66 };

interface CalloutProps extends TrailProps {
  maker: Entrant;
}

/** Says over the landing square what moved the piece, and how far. */
export function Callout({ layout, hop, maker }: CalloutProps): ReactNode {
  const { width, height } = CALLOUT;
  const landing = layout.centreOf(hop.squares[1]);
  const x = clamp(landing.x - width / 2, 4, layout.width - width - 4);
  const y = landing.y > 130 ? landing.y - 60 - height : landing.y + 56;
  const gain = hop.to - hop.from;
  // After a bounce the gain would not match the card.
  const by = signed(bounceIn(layout.track, hop) ? hop.distance : gain);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className={clsx('tr-callout', toneOf(gain))}>
        <rect width={width} height={height} rx={height / 2} />
        <svg x={10} y={7} width={52} height={52} viewBox="0 0 64 64">
          {isCard(hop.cause) ? <CardArt kind={faceOf(hop.cause).kind} /> : <Head {...maker.look} />}
        </svg>
        <text
          x={102}
          y={47}
          textLength={by.length > 3 ? 76 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {by}
        </text>
      </g>
    </g>
  );
}

interface GhostsProps {
  layout: Layout;
  landings: readonly Landing[];
  entrants: readonly Entrant[];
}

/** Where pieces would land. */
export function Ghosts({ layout, landings, entrants }: GhostsProps): ReactNode {
  const moved = landings.filter(({ gain }) => gain !== 0);
  return moved.map((landing) => {
    const crowd = moved.filter(({ square }) => square === landing.square);
    const { x, y, scale } = huddle(layout, landing.square, crowd.length)[crowd.indexOf(landing)]!;
    // On a square that is taken, it shrinks to a corner.
    const isTaken = entrants.some(({ square, place }) => square === landing.square && place > 1);
    const place = isTaken
      ? `translate(${x - 30} ${y - 28}) scale(0.5)`
      : `translate(${x} ${y}) scale(${scale * 0.84})`;
    return (
      <g key={landing.seat} className={clsx('tr-ghost', toneOf(landing.gain))} transform={place}>
        <circle r={45} />
        <Counter entrant={entrants[landing.seat - 1]!} />
      </g>
    );
  });
}
