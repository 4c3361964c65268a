import type { GameLab, Notes, Part } from '../../../engine/game-lab.ts';
import { seatsOf, teamOf, type Setup } from '../../../engine/game.ts';
import { teamRaceBox } from '../box.ts';
import type { Track } from '../edition/types.ts';
import type { Event } from '../events.ts';
import { squaresToGo } from '../forecast.ts';
import { abilityTitle, cardName, characterName, signed } from '../phrases.ts';
import { ROLE_ORDER } from '../seats.ts';
import { columnOf, rowOf } from '../track.ts';
import type { State, TeamRace, TeamRaceOptions } from '../types.ts';
import { casting, editionOf } from './casting.ts';
import { catalogue } from './catalogue.ts';
import { loopAt } from './loops.ts';

/** A race has stalled when it has had this many rounds more than the track has squares. */
const SPARE_ROUNDS = 50;
/** Or when loops have filled it with this many events. */
const MOST_EVENTS = 60_000;

function parts(setup: Setup<TeamRaceOptions>): Part[] {
  const edition = editionOf(setup);
  const abilities = casting.characters(setup).flatMap(({ id }) =>
    Object.keys(edition.characters[id]!.abilities).map((ability) => {
      const values = { character: characterName(edition, id), ability: abilityTitle(ability) };
      return { id: `${id}/${ability}`, group: 'abilities', name: { key: 'lab.ability', values } };
    }),
  );
  const cards = Object.keys(edition.deck)
    .filter((card) => edition.deck[card]! > 0)
    .map((card) => ({ id: card, group: 'cards', name: cardName(card) }));
  return [...abilities, ...cards];
}

function noteOn({ marks, shifts }: Track, square: number): string {
  const shift = shifts[square] ? signed(shifts[square]) : '';
  return `${'?'.repeat(marks[square] ?? 0)}${shift}`;
}

function observe(race: State, events: readonly Event[], notes: Notes): void {
  const { edition, cast } = race;
  const landings = new Set<number>();
  for (const event of events) {
    if (event.type === 'ability') notes.part(`${cast[event.seat - 1]}/${event.ability}`, true);
    else if (event.type === 'play') notes.part(event.card, true);
    else if (event.type === 'turn') landings.clear();
    else if (event.type === 'move' && event.squares[0] !== event.squares[1]) {
      // Once for a piece in a turn, or a loop would outshine the rest of the board.
      const landing = event.seat * (edition.track.length + 1) + event.squares[1];
      if (!landings.has(landing)) notes.landing(String(event.squares[1]));
      landings.add(landing);
    }
  }
  for (const card in edition.deck) notes.part(card, false);
  for (const id of cast) {
    for (const ability in edition.characters[id]!.abilities) notes.part(`${id}/${ability}`, false);
  }
  if (race.winner === null) return;
  const finishers = notes.topic('finishers');
  for (const seat of seatsOf(cast.length)) finishers(String(seat), Number(seat === race.winner), 1);
}

export const lab: GameLab<TeamRace> = {
  box: teamRaceBox,
  catalogue,
  usualPlayers: ({ teams }) => teams * ROLE_ORDER.length,

  luckOf({ stack }) {
    const effect = stack.at(-1)!;
    if (effect.type !== 'die') return effect.type;
    return effect.purpose === 'forward' ? `die/${effect.seat}` : 'die';
  },
  hasStalled: ({ turn, racers, edition }, events) =>
    turn > racers.length * (edition.track.length + SPARE_ROUNDS) || events.length > MOST_EVENTS,
  loopAt,
  progress: (race) => seatsOf(race.racers.length).map((seat) => -squaresToGo(race, seat)),

  parts,
  spots(setup) {
    const { track } = editionOf(setup);
    return seatsOf(track.length).map((square) => ({
      id: String(square),
      name: { key: 'lab.square', values: { square } },
      column: columnOf(track, square),
      row: rowOf(track, square),
      label: String(square),
      note: noteOn(track, square),
    }));
  },
  topics({ players, options }) {
    const rows = seatsOf(players).map((seat) => {
      const team = teamOf(seat, options.teams);
      return { id: String(seat), name: { key: 'lab.seat', values: { seat, team } } };
    });
    return [{ id: 'finishers', question: 'fair', rows }];
  },
  observe,
  casting,
};
