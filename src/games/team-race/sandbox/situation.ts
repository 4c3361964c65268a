// What the sandbox sets up, and the game in progress that it makes of that.
import type { Seat } from '../../../engine/game.ts';
import type { Opening, Situation } from '../../../ui/sandbox.ts';
import { courseOf } from '../abilities/roster.ts';
import { deckOf, remove, type Card } from '../cards.ts';
import type { Edition } from '../edition/types.ts';
import type { Event } from '../events.ts';
import { teamRace } from '../rules.ts';
import { run } from '../stack/run.ts';
import type { Move, State, TeamRace } from '../types.ts';
import { openViewOf } from '../view.ts';

export interface Placing {
  readonly character: string;
  readonly square: number;
  /** Only for a character who turns round at the last square. */
  readonly isHomeward: boolean;
  readonly hand: readonly Card[];
  readonly double: boolean;
  readonly clumsy: boolean;
}

export interface RaceSituation extends Situation {
  readonly teams: number;
  /** By seat. */
  readonly racers: readonly Placing[];
}

export const turnsRound = (edition: Edition, character: string): boolean =>
  courseOf({ edition, cast: [character] }, 1).turnsRound;

export const withRacer = (
  situation: RaceSituation,
  seat: Seat,
  change: Partial<Placing>,
): RaceSituation => ({
  ...situation,
  racers: situation.racers.with(seat - 1, { ...situation.racers[seat - 1]!, ...change }),
});

/** No character appears twice, so a seat that has this one gets the other in exchange. */
export function withCharacter(
  situation: RaceSituation,
  seat: Seat,
  character: string,
): RaceSituation {
  const holder = situation.racers.findIndex((racer) => racer.character === character) + 1;
  const { character: old } = situation.racers[seat - 1]!;
  const swapped = holder ? withRacer(situation, holder, { character: old }) : situation;
  return withRacer(swapped, seat, { character });
}

/** By card, how many copies the hands hold. */
export function copiesHeld({ racers }: RaceSituation): Record<Card, number> {
  const held: Record<Card, number> = {};
  for (const card of racers.flatMap(({ hand }) => hand)) held[card] = (held[card] ?? 0) + 1;
  return held;
}

/** The deck grows by whatever the hands hold beyond it, since previews and bots count its cards. */
function withSpareCopies(edition: Edition, situation: RaceSituation): Edition {
  const deck = { ...edition.deck };
  for (const [card, held] of Object.entries(copiesHeld(situation))) {
    deck[card] = Math.max(deck[card]!, held);
  }
  return { ...edition, deck };
}

/** The race as it is set up, with the first turn about to begin. */
export function arranged(given: Edition, situation: RaceSituation): State {
  const { teams, racers, first } = situation;
  const edition = withSpareCopies(given, situation);
  // After a draft, no character card lies over the track.
  const options = { teams, characters: 'draft', fun: true } as const;
  const deck = deckOf(edition.deck);
  for (const { hand } of racers) remove(deck, hand);
  return {
    ...teamRace.setup({ players: racers.length, options, rules: teamRace.rules, edition }),
    cast: racers.map(({ character }) => character),
    racers: racers.map(({ square, isHomeward, hand, double, clumsy }) => ({
      place: isHomeward ? 2 * edition.track.length - square : square,
      hops: 0,
      hand: [...hand],
      faceDown: [],
      // Like one that an ability gives, a token takes no card from the deck.
      double: double ? [] : null,
      clumsy: clumsy ? [] : null,
    })),
    deck,
    active: first,
    stack: [{ type: 'turn', seat: first }],
  };
}

export function open(edition: Edition, situation: RaceSituation): Opening<TeamRace> {
  const state = arranged(edition, situation);
  const view = openViewOf(state);
  const events: Event[] = [];
  run(state, [], events);
  return { players: state.racers.length, options: state.options, view, events, state };
}

export const wantsDie = ({ stack }: State): boolean => stack.at(-1)?.type === 'die';

export const isFormality = ({ verb }: Move): boolean => verb === 'pass';
