import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Review } from '../../lab/review/review.ts';
import { Pawn, pawnShape, pawnStyle } from '../../ui/Pawn.tsx';
import { onSliderKey, replayKeys } from '../replay/keys.ts';
import type { Viewing } from '../replay/viewing.ts';
import { Curves } from './Curves.tsx';
import { costliestOf, sideOf, verdictAt } from './findings.ts';
import { Plot, xOf, yOf } from './Plot.tsx';
import { useWording, type Wording } from './use-wording.ts';
import './chance-graph.css';

interface GraphProps {
  viewing: Viewing;
  /** Until there is one, the graph is an empty slider. */
  review: Review | undefined;
  seat: Seat;
}

interface Standing {
  readonly name: string;
  readonly pawn: number;
  readonly chance: number;
  readonly isChosen: boolean;
}

function standingsIn({ viewing, review, seat }: GraphProps, words: Wording): Standing[] {
  const { film, players, projection } = viewing;
  return (review?.sides ?? []).map((side, at) => ({
    name: words.side(side),
    pawn: players[side.seats[0]!.seat - 1]!.pawn,
    chance: review!.chances[film.frames[projection.frame]!.entries]![at]!,
    isChosen: at === sideOf(review!, seat),
  }));
}

/** Each side's chances over the game. It is the review's slider too. */
export function ChanceGraph(props: GraphProps): ReactNode {
  const { viewing, review, seat } = props;
  const { recording, film, players, projector, projection } = viewing;
  const { frame } = projection;
  const words = useWording(viewing);
  const { t, percent } = words;
  const standings = standingsIn(props, words);

  const mistakes = review ? costliestOf(review, seat) : [];
  const stops = mistakes.map(({ index }) => film.frameOf(index)).sort((a, b) => a - b);
  const keys = {
    ...replayKeys(viewing),
    arrowup: () => projector.seek(stops.findLast((stop) => stop < frame) ?? frame),
    arrowdown: () => projector.seek(stops.find((stop) => stop > frame) ?? frame),
  };

  const verdict = review && verdictAt(review, film, frame);
  const spoken = [
    t('countInWords', { ns: 'replay', frame, last: film.last }),
    ...standings.map(({ name, chance }) => `${name} ${percent(chance)}`),
    ...(verdict?.mark
      ? [t(`graph.${verdict.mark}`, { name: players[verdict.seat - 1]!.name })]
      : []),
  ];

  return (
    <Plot
      last={film.last}
      value={frame}
      label={t('graph.title')}
      valueText={spoken.join(', ')}
      description={t('graph.keys')}
      stops={stops}
      onChange={projector.seek}
      onKeyDown={onSliderKey(keys)}
    >
      {(area) => (
        <>
          {review && <Curves {...area} {...{ recording, film, review, seat }} />}
          {standings
            .toSorted((a, b) => Number(a.isChosen) - Number(b.isChosen))
            .map(({ pawn, chance }, side) => (
              <g key={side} transform={`translate(${xOf(area, frame)} ${yOf(area, chance)})`}>
                <path className="curve-pawn" style={pawnStyle(pawn)} d={pawnShape(pawn)} />
              </g>
            ))}
        </>
      )}
    </Plot>
  );
}

/** The graph's key, with each side's chance in the position on screen. */
export function Standings(props: GraphProps): ReactNode {
  const words = useWording(props.viewing);
  return (
    <ul className="standings-now">
      {standingsIn(props, words).map(({ name, pawn, chance }, side) => (
        <li key={side}>
          <Pawn pawn={pawn} />
          <bdi className="one-line">{name}</bdi>
          <b>{words.percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}
