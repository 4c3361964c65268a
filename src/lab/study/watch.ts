import type { GameLab } from '../../engine/game-lab.ts';
import type { Seat, Setup } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Phrase } from '../../engine/language.ts';
import { playOut, type Player } from '../../engine/play-out.ts';
import type { Random } from '../../engine/random.ts';
import { seededRandom } from '../../engine/seeded-random.ts';
import { sidesOf } from '../../engine/sides.ts';

/** One game, with what could be seen only while it was played. */
export interface Watched {
  readonly state: unknown;
  readonly events: readonly unknown[];
  readonly moves: readonly string[];
  /** From 0, or `undefined` if the game stalled. */
  readonly winningSide: number | undefined;
  /** After each round, how well each side stood. */
  readonly standings: readonly (readonly number[])[];
  /** The first loop, and how many moves led to it. */
  readonly loop: { readonly cause: Phrase; readonly moves: number } | undefined;
  readonly questions: number;
  /** The questions that had more than one answer. */
  readonly choices: number;
}

interface Sitting {
  readonly setup: Setup;
  /** In seat order. */
  readonly players: readonly Player[];
  readonly seed: string;
  readonly state?: unknown;
}

export async function watchGame(lab: GameLab, sitting: Sitting): Promise<Watched> {
  const { game } = lab.box;
  const { setup, seed, state = game.setup(setup) } = sitting;
  const sides = sidesOf(game, setup);
  const turnsARound = lab.playsInRounds ? 1 : setup.players;
  const moves: string[] = [];
  const standings: number[][] = [];
  const asked = { questions: 0, choices: 0 };
  let events: readonly unknown[] = [];
  let eventsSeen = 0;
  let loop: Watched['loop'];

  function look(soFar: readonly unknown[]): boolean {
    events = soFar;
    for (; lab.loopAt && !loop && eventsSeen < events.length; eventsSeen++) {
      const cause = lab.loopAt(events, eventsSeen);
      if (cause) loop = { cause, moves: moves.length };
    }
    if (game.turns(state) > (standings.length + 1) * turnsARound) {
      const progress = lab.progress(state);
      standings.push(sides.map((seats) => Math.max(...seats.map((seat) => progress[seat - 1]!))));
    }
    return lab.hasStalled(state, events);
  }

  const players = sitting.players.map((player): Player => ({
    choose(decision) {
      asked.questions++;
      if (decision.legal.length > 1) asked.choices++;
      return player.choose(decision);
    },
  }));
  const chance = streams(seed, () => lab.luckOf(state));
  const choice = seededRandom(`${seed}/choice`);

  let winners: readonly Seat[] | undefined;
  try {
    const request = { setup, state, players, chance, choice, entries: moves, givesUp: look };
    ({ winners } = await playOut(game, request));
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'bad-edition')) throw error;
    // The rules refuse to go on, so a record can replay only as far as the move before.
    moves.pop();
  }
  look(events);
  const winningSide = winners?.length ? sides.findIndex(([s]) => winners.includes(s!)) : undefined;
  return { state, events, moves, winningSide, standings, loop, ...asked };
}

/** Draws from the stream that is named at that moment. */
function streams(seed: string, nameNow: () => string): Random {
  const byName = new Map<string, Random>();
  return (limit) => {
    const name = nameNow();
    if (!byName.has(name)) byName.set(name, seededRandom(`${seed}/chance/${name}`));
    return byName.get(name)!(limit);
  };
}
