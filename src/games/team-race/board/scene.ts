import { seatsOf, type Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import type { BoardProps, TablePlayer } from '../../../ui/board.ts';
import type { Role } from '../edition/types.ts';
import type { Effect } from '../effects.ts';
import type { Hop } from '../hop.ts';
import { lookOf, type Look } from '../looks.ts';
import { abilityValues } from '../phrases.ts';
import { areTeammates, rolesFor } from '../seats.ts';
import type { RacerView, TeamRace, View } from '../types.ts';

/** A seat with all that the board shows of it. */
export interface Entrant extends TablePlayer, RacerView {
  /** `undefined` until it is drafted. */
  readonly character: string | undefined;
  readonly role: Role;
  readonly look: Look;
}

export type Waiting = Effect & { readonly seat: Seat };

export interface RaceScene extends BoardProps<TeamRace> {
  readonly entrants: readonly Entrant[];
  readonly me: Entrant | undefined;
  readonly names: readonly string[];
  /** What the game waits for, once everything before it has been shown. */
  readonly waiting: Waiting | undefined;
  /** Whether every hand is on show, as in a replay. */
  readonly isOpen: boolean;
}

export const entrantsOf = (view: View, players: readonly TablePlayer[]): Entrant[] =>
  players.map((player, index): Entrant => {
    const character = view.cast[index];
    const role = character
      ? view.edition.characters[character]!.role
      : rolesFor(view.options, player.seat)[0]!;
    return {
      ...player,
      ...view.racers[index]!,
      character,
      role,
      look: lookOf(view.edition, character ?? ''),
    };
  });

export const waitingIn = ({ stack, winner }: View): Waiting | undefined =>
  winner === null ? (stack.at(-1) as Waiting) : undefined;

export function sceneOf(props: BoardProps<TeamRace>): RaceScene {
  const { view, players, move } = props;
  const entrants = entrantsOf(view, players);
  return {
    ...props,
    entrants,
    me: entrants.find(({ you }) => you),
    isOpen: entrants.every(({ hand }) => hand),
    names: players.map(({ name }) => name),
    waiting: move ? undefined : waitingIn(view),
  };
}

export const teamsOf = (view: View, entrants: readonly Entrant[]): Entrant[][] =>
  seatsOf(view.options.teams).map((first) =>
    entrants.filter(({ seat }) => areTeammates(view, first, seat)),
  );

/** The move that a question offers to cancel, if it is such a question. */
export function blowIn(effect: Effect): Hop | undefined {
  if (effect.type === 'standFirm') return effect.hop;
  return effect.type === 'trigger' && effect.moment === 'cover' ? effect.facts : undefined;
}

export const abilitiesOf = ({ edition }: Pick<View, 'edition'>, character = ''): string[] =>
  Object.keys(edition.characters[character]?.abilities ?? {});

/** One of an ability's texts, with its numbers. */
export const abilityPhrase = (
  { edition }: Pick<View, 'edition'>,
  character: string,
  key: `${string}.${'text' | 'ask' | 'askNext'}`,
  more?: Phrase['values'],
): Phrase => {
  const numbers = edition.characters[character]!.abilities[key.split('.')[0]!]!;
  return { key: `abilities.${key}`, values: { ...abilityValues(edition.track, numbers), ...more } };
};
