// The position in words, for someone who can't see the mountain.
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import type { Passage, TablePlayer } from '../../../ui/board.ts';
import { claimedBy } from '../climbing.ts';
import { COLUMNS, heightOf } from '../columns.ts';
import { ROLLS } from '../dice.ts';
import type { State, View } from '../types.ts';
import { stateOf } from '../view.ts';
import { outlookOf, pairingsIn, type Option, type Outlook } from './outlook.ts';

const phrase = (key: string, values?: Phrase['values']): Phrase => ({ key, values });

/** To one decimal, at which even a single busting roll is more than none. */
const percentOf = (rolls: number): number => Math.round((1000 * rolls) / ROLLS.length) / 10;

export function describe(view: View, players: readonly TablePlayer[], withOdds = true): Passage[] {
  const state = stateOf(view);
  const viewerFirst = players.toSorted((a, b) => Number(b.you) - Number(a.you));
  const passages: Passage[] = [
    { title: phrase('position.now'), lines: situation(view, players, withOdds) },
    { title: phrase('position.climbers'), lines: climbers(state) },
    ...viewerFirst.map(({ seat, name, you }) => ({
      title: phrase(you ? 'position.you' : 'position.player', { name }),
      lines: standing(state, seat),
    })),
  ];
  return passages.filter(({ lines }) => lines.length > 0);
}

function situation(view: View, players: readonly TablePlayer[], withOdds: boolean): Phrase[] {
  const { name, you } = players[view.seat - 1]!;
  if (view.phase === 'over') return [phrase('position.won', { name })];
  const whose = `position.turn.${you ? 'yours' : 'theirs'}`;
  const turn = phrase(players.length > 1 ? whose : 'position.solitaire', { name, turn: view.turn });

  if (view.phase === 'rolling') return [turn, phrase('status.rolling')];
  if (view.phase === 'take') return [turn, ...choices(view, withOdds)];

  const outlook = outlookOf(stateOf(view));
  const { bustingRolls, gains, blocked, canWin } = outlook;
  const ask = blocked.length > 0 ? 'status.blocked' : canWin ? 'status.canWin' : 'status.press';
  return [
    turn,
    ...(gains.length > 0 ? [phrase(ask)] : you ? [phrase('position.start')] : []),
    ...(withOdds ? [phrase('position.risk', { percent: percentOf(bustingRolls) })] : []),
    ...stakeIn(outlook),
  ];
}

/** What stopping would keep, if stopping is allowed. */
export function stakeIn({ gains, blocked }: Outlook): Phrase[] {
  if (gains.length === 0 || blocked.length > 0) return [];
  const count = gains.reduce((sum, { spaces }) => sum + spaces, 0);
  const columns = gains.filter(({ claims }) => claims).map(({ column }) => String(column));
  return [
    phrase('position.banks', { count }),
    ...(columns.length > 0 ? [phrase('stake.claims', { columns })] : []),
  ];
}

const choices = (view: View, withOdds: boolean): Phrase[] => [
  phrase('position.dice', { dice: view.dice!.map(String) }),
  ...pairingsIn(view)
    .flatMap(({ options }) => options)
    .map((option) =>
      phrase('position.choice', { number: option.number, choice: outcomeOf(option, withOdds) }),
    ),
];

/** Where a choice lands, and what the climber faces next. */
export function outcomeOf({ landings, after }: Option, withOdds: boolean): Phrase {
  const lastSteps = landings.filter(({ column }, index) => landings[index + 1]?.column !== column);
  const steps = lastSteps.map(({ column, to, top }) =>
    phrase(to === top ? 'choice.summit' : 'choice.step', { column, to, top }),
  );
  const climb = phrase('choice.climb', { steps });
  if (after.canWin) return phrase('choice.win', { climb });
  if (!withOdds) return climb;
  return phrase('choice.risk', { climb, percent: percentOf(after.bustingRolls) });
}

function climbers(state: State): Phrase[] {
  const { runners, banked, seat, freeRunners } = state;
  const onRopes = COLUMNS.filter((column) => runners[column]).map((column) => {
    const [space, top] = [runners[column]!, heightOf(state, column)];
    const gain = space - banked[seat - 1]![column]!;
    return phrase(`position.${space === top ? 'atTop' : 'climber'}`, { column, space, top, gain });
  });
  const isWorthCounting = onRopes.length > 0 && freeRunners > 0;
  return isWorthCounting ? [...onRopes, phrase('position.free', { count: freeRunners })] : onRopes;
}

/** The claimed columns, and then the camps from the nearest to its top. */
function standing(state: State, seat: Seat): Phrase[] {
  const columns = claimedBy(state, seat).map(String);
  const claims = phrase(columns.length > 0 ? 'position.claims' : 'position.noClaims', {
    claims: columns.length,
    goal: state.options.columnsToWin,
    columns,
  });
  const camps = COLUMNS.map((column) => ({
    column,
    space: state.banked[seat - 1]![column]!,
    top: heightOf(state, column),
  }))
    .filter(({ space, top }) => space > 0 && space < top)
    .sort((a, b) => b.space / b.top - a.space / a.top)
    .map((camp) => phrase('position.camp', camp));
  return [claims, ...(camps.length > 0 ? camps : [phrase('position.noCamps')])];
}
