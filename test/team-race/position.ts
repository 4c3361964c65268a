import { seatsOf } from '../../src/engine/game.ts';
import { Match } from '../../src/engine/match.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { rolesFor } from '../../src/games/team-race/seats.ts';

/** The original numbers of every ability, by its id. */
export const NUMBERS = Object.assign(
  {},
  ...Object.values(ORIGINAL.characters).map(({ abilities }) => abilities),
);

export const FULL_HAND = 'setback-1 setback-1 setback-1 setback-1 setback-1';

const words = (text = '') => text.split(' ').filter(Boolean);

const abilitiesOf = (id) => ORIGINAL.characters[id]?.abilities ?? { [id]: NUMBERS[id] };

/**
 * The start of seat 1's turn, on a bare track. Odd seats play against even ones. Unless told
 * otherwise, each stands on square 1 with no abilities and no cards.
 *
 * `cast` gives seats characters or abilities, such as `{ 1: 'core-1b core-2' }`, and `hands` gives
 * them cards in the same way. `double` and `clumsy` list the seats that have that card before them.
 * `numbers` changes abilities, and any other field changes the edition.
 */
export function position({
  players = 4,
  teams = 2,
  cast = {},
  at = {},
  hands = {},
  double = [],
  clumsy = [],
  length = 100,
  marks = {},
  shifts = {},
  numbers = {},
  ...changes
} = {}) {
  const seats = seatsOf(players);
  const options = { teams, characters: 'draft', fun: false };
  const characterIn = (seat) => {
    const abilities = Object.assign({}, ...words(cast[seat]).map(abilitiesOf));
    for (const id in abilities) abilities[id] = { ...abilities[id], ...numbers[id] };
    return { role: rolesFor(options, seat)[0], abilities };
  };
  const edition = {
    ...ORIGINAL,
    track: { length, width: 10, marks, shifts },
    startingHand: 0,
    characters: Object.fromEntries(seats.map((seat) => [`racer-${seat}`, characterIn(seat)])),
    ...changes,
  };

  const match = Match.start(teamRace, { players, options, rules: 1, edition });
  const { deck, racers } = match.state;
  function fromDeck(card) {
    if (!deck.includes(card)) throw new Error(`The deck has no ${card} left.`);
    return deck.splice(deck.indexOf(card), 1)[0];
  }
  for (const seat of seats) {
    const racer = racers[seat - 1];
    racer.place = at[seat] ?? 1;
    racer.hand.push(...words(hands[seat]).map(fromDeck));
    if (double.includes(seat)) racer.double = [fromDeck('double')];
    if (clumsy.includes(seat)) racer.clumsy = [fromDeck('clumsy')];
  }
  return driverOf(match).play(...seats.map((seat) => `${seat}: pick racer-${seat}`));
}

/** Its fields say how things stand, by seat where that applies, and are made for `toMatchObject`. */
function driverOf(match) {
  const events = [];
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const bySeat = (read) =>
    Object.fromEntries(
      match.view(null).racers.map((racer, index) => [index + 1, read(racer, index + 1)]),
    );
  const seatsWith = (token) =>
    match.view(null).racers.flatMap((racer, index) => (racer[token] ? [index + 1] : []));

  function drawCards() {
    for (let next = match.next(); typeof next.bag?.[0] === 'string'; next = match.next()) {
      events.push(...match.play(`card ${next.bag[0]}`));
    }
  }

  const self = {
    match,
    events,
    /** A card that is drawn is the deck's lowest, unless the next entry names it. */
    play(...entries) {
      for (const entry of entries) {
        if (!entry.startsWith('card ')) drawCards();
        events.push(...match.play(entry));
      }
      drawCards();
      return self;
    },
    /** The seat whose turn it is rolls, and the dice show these faces. */
    roll: (...faces) => self.play(`${self.turn}: roll`, ...faces.map((face) => `die ${face}`)),
    get at() {
      return bySeat(({ square }) => square);
    },
    get cards() {
      return bySeat(({ cards }) => cards);
    },
    get hands() {
      return bySeat((_, seat) => match.view(seat).racers[seat - 1].hand.toSorted().join(' '));
    },
    get faceDown() {
      return bySeat(({ faceDown }) => faceDown);
    },
    get double() {
      return seatsWith('double');
    },
    get clumsy() {
      return seatsWith('clumsy');
    },
    get discards() {
      return match.view(null).discards.toSorted().join(' ');
    },
    get turn() {
      return match.view(null).active;
    },
    get asked() {
      return match.asked()[0];
    },
    get legal() {
      return self.asked ? match.legal(self.asked) : [];
    },
    get winners() {
      return match.result().winners;
    },
    /** The abilities that have acted, in order. */
    get used() {
      return ofType('ability').map(({ ability }) => ability);
    },
    /** Every move so far, such as `2: 10 to 8`. */
    get moves() {
      return ofType('move').map(({ seat, squares: [from, to] }) => `${seat}: ${from} to ${to}`);
    },
    /** The legal moves that start with these words. */
    offers: (start) => self.legal.filter((move) => move.startsWith(start)),
    /** The seats that those moves may be aimed at. */
    targets: (start) =>
      [...new Set(self.offers(start).map((move) => Number(/ on (\d+)/.exec(move)[1])))].sort(),
  };
  return self;
}
