import type { Candidate } from '../../engine/advice.ts';
import type { Phrase } from '../../engine/language.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Review, Verdict } from '../../lab/review/review.ts';
import type { SeatScore, SideScore } from '../../lab/review/scores.ts';

const BARS = '▁▂▃▄▅▆▇█';
const GRAPH_WIDTH = 60;
const COSTLIEST = 5;

interface Context {
  readonly record: GameRecord;
  readonly names: readonly string[];
  readonly word: (phrase: Phrase) => string;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const points = (share: number): string => (Math.abs(share) * 100).toFixed(1);
const signed = (share: number): string => `${share < 0 ? '-' : '+'}${points(share)}`;

function graphOf(chances: readonly number[]): string {
  const width = Math.min(GRAPH_WIDTH, chances.length);
  return Array.from({ length: width }, (_, at) => {
    const chance = chances[Math.round((at * (chances.length - 1)) / Math.max(1, width - 1))]!;
    return BARS[Math.min(BARS.length - 1, Math.floor(chance * BARS.length))];
  }).join('');
}

function aboutSeat({ seat, accuracy, decisions, marks }: SeatScore, { names }: Context): string {
  if (accuracy === null) return `  ${names[seat - 1]}: nothing was at stake in any choice`;
  const counts = `blunders ${marks.blunder}, mistakes ${marks.mistake}, inaccuracies ${marks.inaccuracy}`;
  return `  ${names[seat - 1]}: accuracy ${percent(accuracy)}; choices ${decisions}, ${counts}`;
}

const aboutSide = (side: SideScore, chances: readonly number[], context: Context): string[] => [
  side.seats.map(({ seat }) => context.names[seat - 1]).join(', '),
  `  ${percent(side.start)} ${graphOf(chances)} ${percent(side.end)}`,
  `  Skill ${signed(side.skill)} points, luck ${signed(side.luck)}`,
  ...side.seats.map((seat) => aboutSeat(seat, context)),
  '',
];

function aboutMistake(verdict: Verdict, { names, word }: Context): string[] {
  const { index, seat, played, loss, candidates, isMix, reason } = verdict;
  const inMix = ({ name, share }: Candidate): string[] =>
    share ? [`${word(name)} (${percent(share)})`] : [];
  const chosen = candidates.find(({ move }) => move === played)!;
  return [
    `  Entry ${index + 1}, ${names[seat - 1]}: ${word(chosen.name)} gave up ${points(loss)} points.`,
    `    Better: ${word(candidates[0]!.name)}: ${word(reason)}.`,
    ...(isMix ? [`    The best play is a mix: ${candidates.flatMap(inMix).join(', ')}.`] : []),
  ];
}

export function reviewAsText(review: Review, context: Context): string[] {
  const { sides, chances, decisions, caveat } = review;
  const mistakes = decisions.filter(({ mark }) => mark).sort((a, b) => b.loss - a.loss);
  const hints = context.record.hints?.length;
  return [
    'Chances of winning, from the first entry to the last',
    ...(caveat ? [context.word(caveat)] : []),
    '',
    ...sides.flatMap((side, at) =>
      aboutSide(
        side,
        chances.map((all) => all[at]!),
        context,
      ),
    ),
    mistakes.length > 0 ? 'The costliest decisions' : 'The coach finds no mistakes.',
    ...mistakes.slice(0, COSTLIEST).flatMap((verdict) => aboutMistake(verdict, context)),
    ...(hints ? ['', `Decisions made after a hint: ${hints}`] : []),
  ];
}
