import type { Decision } from './bot.ts';
import type { Game, GameTypes, Seat, Setup } from './game.ts';
import { formatEntry } from './match.ts';
import { pick, type Random } from './random.ts';

/** Players can keep a game going for ever, as those do who never stop rolling. */
export const MAX_DECISIONS = 50_000;

/** A bot, or something slower that answers like one, such as one that loads on demand. */
export interface Player<T extends GameTypes = GameTypes> {
  choose(decision: Decision<T>): T['move'] | Promise<T['move']>;
}

interface PlayOutRequest<T extends GameTypes> {
  readonly setup: Setup<T['options']>;
  /** One for each seat, in seat order. */
  readonly players: readonly Player<T>[];
  readonly chance: Random;
  /** The players' own randomness, kept apart so that changing a bot does not change the dice. */
  readonly choice: Random;
  /** If given, it receives the record's entries. */
  readonly entries?: string[];
  /** The state to play on, in place of a new one. */
  readonly state?: T['state'];
  /** Is told before each step of all that has happened, and may give the game up. */
  readonly givesUp?: (events: readonly T['event'][]) => boolean;
}

export interface PlayedGame<T extends GameTypes> {
  readonly state: T['state'];
  /** `undefined` if the game was given up, at `MAX_DECISIONS` if not before. */
  readonly winners: readonly Seat[] | undefined;
  readonly events: readonly T['event'][];
  readonly decisions: number;
}

/** Plays a game from set-up to its end, checking every move. */
export async function playOut<T extends GameTypes>(
  game: Game<T>,
  {
    setup,
    players,
    chance,
    choice,
    entries,
    state = game.setup(setup),
    givesUp,
  }: PlayOutRequest<T>,
): Promise<PlayedGame<T>> {
  const events: T['event'][] = [];
  let decisions = 0;

  for (;;) {
    const next = game.next(state);
    if (next.type === 'over') return { state, winners: next.winners, events, decisions };
    if (givesUp?.(events)) return { state, winners: undefined, events, decisions };

    if (next.type === 'chance') {
      const outcome = pick(next.bag, chance);
      entries?.push(game.outcomes.format(outcome));
      game.resolve(state, outcome, events);
      continue;
    }

    if (decisions === MAX_DECISIONS) return { state, winners: undefined, events, decisions };
    const seat = next.seats[0]!;
    const legal = game.legal(state, seat);
    const view = (): T['view'] => game.view(state, seat);
    const answer = players[seat - 1]!.choose({ seat, legal, view, random: choice });
    // Awaiting a plain value would cost more than the move itself.
    const move: T['move'] = answer instanceof Promise ? await answer : answer;
    if (!legal.includes(move)) throw new Error(`The bot in seat ${seat} chose an illegal move.`);
    entries?.push(formatEntry(seat, game.moves.format(move)));
    game.act(state, seat, move, events);
    decisions++;
  }
}
