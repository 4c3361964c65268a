// Tries a decision's moves in the same sampled worlds.
import { sum } from '../../../../bots/mixing.ts';
import type { Decision } from '../../../../engine/bot.ts';
import type { Seat } from '../../../../engine/game.ts';
import { sorted } from '../../cards.ts';
import { teamRace } from '../../rules.ts';
import type { Move, State, TeamRace, View } from '../../types.ts';
import { clone } from '../../view.ts';
import { chanceFor, follow, tryMove, type Ending } from './chain.ts';
import { chanceAs, finishDraft } from './draft.ts';
import { withinRation, type Judge } from './ration.ts';
import { sampleWorld, type World } from './worlds.ts';

/** A move's chance of winning for the seat's team. */
interface Weight {
  /** From the first few worlds, and with no thought of a second action. */
  readonly glance: number;
  /** In each world. Only the moves that look best at a glance are studied. */
  readonly study?: readonly number[];
}

export interface Effort {
  /** Worlds times moves times seats. */
  readonly work: number;
  readonly mostWorlds: number;
  /** How many moves are studied, besides the one that spends nothing. */
  readonly shortlist: number;
}

/** How far a comparison goes. */
interface Depth {
  readonly shortlist: number;
  readonly plansSecondAction: boolean;
}

const FEWEST_WORLDS = 4;
const GLANCE_SHARE = 1 / 4;
const SECOND_ACTION: Depth = { shortlist: 2, plansSecondAction: false };

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** One weight for each legal move. */
export function weigh(valuer: Judge, decision: Decision<TeamRace>, effort: Effort): Weight[] {
  const { seat, legal, random } = decision;
  const view = decision.view();
  const worlds = Array.from({ length: worldsFor(view, legal, effort) }, () =>
    sampleWorld(view, random),
  );
  const effect = view.stack.at(-1)!;
  const plansSecondAction = effect.type === 'actions' && effect.left > 1;
  const weights = withinRation(valuer, (rationed) =>
    effect.type === 'cast'
      ? legal.map((pick) => weighPick(rationed, worlds, seat, pick))
      : compare(rationed, worlds, seat, legal, { shortlist: effort.shortlist, plansSecondAction }),
  );
  return weights ?? legal.map((move) => skim(valuer, worlds, seat, move));
}

/** The least that tells moves apart: two worlds, in which nobody thinks about an answer. */
function skim(valuer: Judge, worlds: readonly World[], seat: Seat, move: Move): Weight {
  const study = worlds
    .slice(0, 2)
    .map((world) =>
      move.verb === 'pick'
        ? chanceAs(valuer, world.race, move.name!)
        : chanceFor(seat, tryMove(valuer, world, seat, move, 1).chances),
    );
  return { glance: mean(study), study };
}

function worldsFor({ racers }: View, legal: readonly Move[], effort: Effort): number {
  const affordable = Math.floor(effort.work / (legal.length * racers.length));
  return Math.max(FEWEST_WORLDS, Math.min(effort.mostWorlds, affordable));
}

/** Nothing is hidden yet, so the worlds share one draft and differ only in the deal. */
function weighPick(valuer: Judge, worlds: readonly World[], seat: Seat, pick: Move): Weight {
  const drafted = clone(worlds[0]!.race);
  teamRace.act(drafted, seat, pick, []);
  finishDraft(valuer, drafted);
  const study = worlds.map(({ luck }) =>
    chanceFor(seat, follow(valuer, { race: clone(drafted), luck }).chances),
  );
  return { glance: mean(study), study };
}

/** The index of the best studied move. Of equals it takes the last, which spends nothing. */
export function heaviest(weights: readonly Weight[]): number {
  const chances = weights.map(({ study }) => (study ? mean(study) : -1));
  return chances.lastIndexOf(Math.max(...chances));
}

function compare(
  valuer: Judge,
  worlds: readonly World[],
  seat: Seat,
  moves: readonly Move[],
  depth: Depth,
): Weight[] {
  const few = Math.ceil(worlds.length * GLANCE_SHARE);
  const tryIn = (some: readonly World[], move: Move): Ending[] =>
    some.map((world) => tryMove(valuer, world, seat, move));
  const chancesIn = (endings: readonly Ending[]): number[] =>
    endings.map(({ chances }) => chanceFor(seat, chances));

  const firstEndings = moves.map((move) => tryIn(worlds.slice(0, few), move));
  const glances = firstEndings.map((endings) => mean(chancesIn(endings)));
  const ranking = [...moves.keys()].sort((a, b) => glances[b]! - glances[a]!);
  const shortlist = [...ranking.slice(0, depth.shortlist), moves.length - 1];

  return moves.map((move, at) => {
    const glance = glances[at]!;
    if (!shortlist.includes(at)) return { glance };
    const endings = [...firstEndings[at]!, ...tryIn(worlds.slice(few), move)];
    const study = chancesIn(endings);
    if (!depth.plansSecondAction) return { glance, study };
    for (const alike of lookalikes(endings, seat, worlds[0]!.race.turn)) {
      const onward = alike.map((world) => endings[world]!);
      const legal = teamRace.legal(onward[0]!.race, seat);
      const weights = compare(valuer, onward, seat, legal, SECOND_ACTION);
      weights[heaviest(weights)]!.study!.forEach((chance, nth) => (study[alike[nth]!] = chance));
    }
    return { glance, study };
  });
}

/**
 * The worlds in which the seat has another action, in groups that it can't tell apart. It must
 * choose one move for a whole group, or it would be looking into the other hands.
 */
function lookalikes(endings: readonly Ending[], seat: Seat, turn: number): number[][] {
  const groups = new Map<string, number[]>();
  endings.forEach(({ race }, world) => {
    if (race.turn !== turn || race.stack.at(-1)?.type !== 'actions') return;
    const look = lookOf(race, seat);
    groups.set(look, [...(groups.get(look) ?? []), world]);
  });
  return [...groups.values()];
}

const lookOf = ({ racers }: State, seat: Seat): string =>
  [
    ...sorted(racers[seat - 1]!.hand),
    ...racers.map(({ place, hand, double, clumsy }) => [place, hand.length, !double, !clumsy]),
  ].join();
