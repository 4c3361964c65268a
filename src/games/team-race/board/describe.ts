// The position in words, for someone who can't see the board. It reads nothing but the view.
import type { Phrase } from '../../../engine/language.ts';
import type { Passage, TablePlayer } from '../../../ui/board.ts';
import { courseOf } from '../abilities/roster.ts';
import { sorted, TOKENS, type Card } from '../cards.ts';
import type { Track } from '../edition/types.ts';
import { squaresToGo } from '../forecast.ts';
import { abilityTitle, cardName, characterName, counted } from '../phrases.ts';
import { lastPlaceOf, squareAt } from '../track.ts';
import type { View } from '../types.ts';
import { abilitiesOf, abilityPhrase, entrantsOf, teamsOf, waitingIn } from './scene.ts';
import type { Entrant } from './scene.ts';
import { othersQuestion, ownQuestion } from './tray/question.ts';

const FACES = [1, 2, 3, 4, 5, 6];

const line = (key: string, values?: Phrase['values']): Phrase => ({
  key: `position.${key}`,
  values,
});

export const teamName = ({ pawn }: TablePlayer): Phrase => line(`teams.${pawn}`);

/** By name if they can be seen, and else by number. */
const cardsIn = (cards: readonly Card[] | null | undefined, count: number): Phrase[] =>
  cards?.length === count && count > 0 ? sorted(cards).map(cardName) : [counted('cards', count)];

/** What lies before a player. */
function belongings(entrant: Entrant, keys: Record<'token' | 'laid' | 'home', string>): Phrase[] {
  const { name, faceDown, faceDownCards, place, square } = entrant;
  const laid = { name, cards: cardsIn(faceDownCards, faceDown) };
  return [
    ...TOKENS.filter((token) => entrant[token]).map((token) => ({
      key: keys.token,
      values: { name, token: cardName(token) },
    })),
    ...(faceDown > 0 ? [{ key: keys.laid, values: laid }] : []),
    ...(place > square ? [{ key: keys.home, values: { name } }] : []),
  ];
}

export function racerLines({ edition }: View, entrant: Entrant): Phrase[] {
  const { name, character, role, square, cards, hand, you, bot } = entrant;
  if (!character) return [{ key: 'roster.undrafted', values: { name } }];
  const values = {
    // A bot goes by its character's name.
    who: bot
      ? name
      : { key: 'roster.as', values: { name, character: characterName(edition, character) } },
    role: { key: `roles.${role}.name` },
    square,
    cards: cardsIn(you ? null : hand, cards),
  };
  return [
    { key: 'roster.racer', values },
    ...belongings(entrant, { token: 'roster.has', laid: 'roster.laid', home: 'roster.homeward' }),
  ];
}

export const abilityLines = (view: View, character: string): Phrase[] =>
  abilitiesOf(view, character).map((ability) => ({
    key: 'ask.ability',
    values: {
      title: abilityTitle(ability),
      text: abilityPhrase(view, character, `${ability}.text`),
    },
  }));

/** Where a move toward a place ends, for a piece that can go as far as `last`. */
const endOfMove = (place: number, last: number, exactFinish = false): number =>
  Math.min(place, exactFinish ? 2 * last - place : last);

/** What is printed at a place, for a piece that can go as far as `last`. */
export function printedAt(
  track: Track,
  place: number,
  last = track.length,
  exactFinish = false,
): Phrase[] {
  const square = squareAt(track, place);
  const [count, shift] = [track.marks[square], track.shifts[square]];
  const reached = endOfMove(place + (shift ?? 0), last, exactFinish);
  const to = squareAt(track, Math.max(reached, place > track.length ? track.length : 1));
  return [
    ...(place === last ? [line('finish')] : []),
    ...(count ? [line('marks', { count })] : []),
    ...(shift ? [line(shift > 0 ? 'shiftOn' : 'shiftBack', { to })] : []),
  ];
}

function now(view: View, entrants: readonly Entrant[], leader: Entrant): Phrase[] {
  const names = entrants.map(({ name }) => name);
  if (view.winner !== null) return [{ key: 'log.win', values: { name: names[view.winner - 1]! } }];
  const waiting = waitingIn(view)!;
  const asking = { view, waiting, names };
  const me = entrants.find(({ you, seat }) => you && seat === waiting.seat);
  const canAct = waiting.type === 'actions' && waiting.left > 0 && Boolean(me?.cards);
  const own = me && ownQuestion(asking, me, canAct);
  const turn = line('turn', { name: names[view.active - 1]! });
  const isAboutTurn = waiting.type === 'actions';
  return [
    ...(own && isAboutTurn ? [] : view.turn > 0 ? [turn] : []),
    ...(own ? [own] : isAboutTurn ? [] : [othersQuestion(asking)!]),
    ...(leader.place > 1 ? [line('leads', { name: leader.name, square: leader.square })] : []),
  ];
}

function withinARoll(view: View, entrants: readonly Entrant[], me: Entrant): Phrase[] {
  const { track, exactFinish } = view.edition;
  const { turnsRound, laps } = courseOf(view, me.seat);
  const last = lastPlaceOf(track, turnsRound);
  const lines = FACES.flatMap((steps) => {
    const place = endOfMove(me.place + steps, last, exactFinish);
    const square = squareAt(track, place);
    if (place < me.place + steps) {
      return place < last && !laps ? [line('aheadBounces', { steps, square })] : [];
    }
    const others = entrants.filter((other) => other !== me && other.square === square);
    const things = [
      ...printedAt(track, place, last, exactFinish),
      ...others.map(({ name }) => name),
    ];
    return things.length > 0 ? [line('aheadIs', { steps, square, things })] : [];
  });
  return lines.length > 0 ? lines : [line('plain')];
}

function ownPassages(view: View, entrants: readonly Entrant[], me: Entrant): Passage[] {
  const { character, role, square, seat, hand, cards } = me;
  if (!character) return [];
  const standing = [
    line('youAreOn', { square, toGo: counted('squares', squaresToGo(view, seat)) }),
    ...belongings(me, {
      token: 'position.youHave',
      laid: 'position.youHaveLaid',
      home: 'position.youAreHomeward',
    }),
  ];
  const part = line('youAre', {
    character: characterName(view.edition, character),
    role: { key: `roles.${role}.name` },
    team: teamName(me),
  });
  const held = cards > 0 ? line('youHold', { cards: cardsIn(hand, cards) }) : line('noCards');
  return [
    { title: line('you'), lines: standing },
    { title: line('ahead'), lines: view.winner === null ? withinARoll(view, entrants, me) : [] },
    { title: { key: 'tray.hand' }, lines: [held] },
    { title: line('abilities'), lines: [part, ...abilityLines(view, character)] },
  ];
}

export function describe(view: View, players: readonly TablePlayer[]): Passage[] {
  const entrants = entrantsOf(view, players);
  const me = entrants.find(({ you }) => you);
  const toGo = ({ seat }: Entrant): number => (seat === view.winner ? -1 : squaresToGo(view, seat));
  const teams = teamsOf(view, entrants)
    .map((team) => team.toSorted((a, b) => toGo(a) - toGo(b)))
    .toSorted(([a], [b]) => toGo(a!) - toGo(b!));
  const piles = {
    deck: counted('cards', view.deck),
    discards: counted('cards', view.discards.length),
  };
  return [
    { title: line('now'), lines: now(view, entrants, teams[0]![0]!) },
    ...(me ? ownPassages(view, entrants, me) : []),
    ...teams.map((team) => ({
      title: teamName(team[0]!),
      lines: team.flatMap((one) => racerLines(view, one)),
    })),
    { title: { key: 'deck.title' }, lines: [line('piles', piles)] },
  ].filter(({ lines }) => lines.length > 0);
}
