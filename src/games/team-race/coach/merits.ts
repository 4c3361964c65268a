// The good that a chain does the seat's team, in words.
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { powersWith } from '../abilities/roster.ts';
import type { Event } from '../events.ts';
import { forecast, imagine, type Forecast } from '../forecast.ts';
import { PASS } from '../moves.ts';
import { counted } from '../phrases.ts';
import { areTeammates } from '../seats.ts';
import type { State } from '../types.ts';
import { cardsDrawn } from './aftermath.ts';
import type { Scene } from './scene.ts';

/** The chief thing that happens to one player, if it is good for the team. */
export function meritFor(scene: Scene, chain: Forecast, seat: Seat): Phrase | undefined {
  const token = chain.events.map((event) => tokenMerit(scene, event, seat)).find(Boolean);
  if (token) return token;
  const merit = groundMerit(scene, chain, seat);
  if (!scene.isOurs(seat)) {
    const mayFail = merit && mayBeStopped(scene, seat);
    return mayFail ? { key: 'coach.reason.unlessStopped', values: { merit } } : merit;
  }
  const count = cardsDrawn(chain.events, (drawer) => drawer === seat);
  if (count === 0) return merit;
  const cards = counted('cards', count);
  if (merit) return { key: 'coach.reason.andDraws', values: { merit, cards } };
  return { key: 'coach.reason.draws', values: { who: scene.who(seat), cards } };
}

/** For a move of every piece, where what counts is the balance. */
export function meritForTeam(scene: Scene, { race, events }: Forecast): Phrase | undefined {
  const gainOf = (isOurs: boolean): number =>
    scene.leastToGo(isOurs) - scene.leastToGo(isOurs, race);
  const lead = gainOf(true) - gainOf(false);
  if (lead > 0) return { key: 'coach.reason.lead', values: { squares: counted('squares', lead) } };
  const count = cardsDrawn(events, (seat) => scene.isOurs(seat));
  if (count === 0) return undefined;
  return { key: 'coach.reason.teamDraws', values: { cards: counted('cards', count) } };
}

/** What is spared by cancelling a move or ignoring a shift. */
export function savingIn(scene: Scene, { race, events }: Forecast): Phrase | undefined {
  const { question } = scene;
  const ignoresShift = question.type === 'trigger' && question.moment === 'resolving';
  if (!ignoresShift && !events.some(({ type }) => type === 'cancel')) return undefined;
  return savingBeside(scene, race, forecast(imagine(scene.view), scene.seat, PASS).race);
}

/** How much better the piece in question ends up for the team than it would have otherwise. */
export function savingBeside(scene: Scene, race: State, otherwise: State): Phrase | undefined {
  const { subject } = scene;
  if (otherwise.winner !== null && !scene.isWon(otherwise)) return { key: 'coach.reason.stopsWin' };
  const isOurs = scene.isOurs(subject);
  const saved = scene.gainOf(subject, race) - scene.gainOf(subject, otherwise);
  const squares = isOurs ? saved : -saved;
  if (squares <= 0) return undefined;
  const values = { who: scene.who(subject), squares: counted('squares', squares) };
  return { key: isOurs ? 'coach.reason.saves' : 'coach.reason.denies', values };
}

function groundMerit(scene: Scene, { race, events }: Forecast, seat: Seat): Phrase | undefined {
  const way = scene.isOurs(seat) ? 1 : -1;
  const squares = way * scene.gainOf(seat, race);
  if (squares <= 0) return undefined;
  const isShifted = events.some(
    (event) =>
      event.type === 'move' &&
      event.seat === seat &&
      event.source === 'ground' &&
      event.distance * way > 0,
  );
  const key = `coach.reason.${way > 0 ? 'forward' : 'back'}${isShifted ? 'ByShift' : ''}`;
  return { key, values: { who: scene.who(seat), squares: counted('squares', squares) } };
}

/** By how many cards are held, which anyone can see. */
function mayBeStopped({ view, question }: Scene, victim: Seat): boolean {
  if (question.type === 'trigger' && question.moment === 'meeting') return false;
  const guards = powersWith(view, 'cover').map(({ seat }) => seat);
  const able = [victim, ...guards.filter((guard) => areTeammates(view, guard, victim))];
  return able.some((seat) => view.racers[seat - 1]!.cards > 0);
}

function tokenMerit(scene: Scene, event: Event, seat: Seat): Phrase | undefined {
  const said = (key: string): Phrase => ({
    key: `coach.reason.${key}`,
    values: { who: scene.who(seat) },
  });
  const isOurs = scene.isOurs(seat);
  switch (event.type) {
    case 'lay':
      if (event.seat !== seat || isOurs !== (event.token === 'double')) return undefined;
      return said(isOurs ? 'double' : 'clumsy');
    case 'lift':
      if (event.seat !== seat || event.isUsedUp) return undefined;
      if (isOurs !== (event.token === 'clumsy')) return undefined;
      return said(isOurs ? 'liftClumsy' : 'liftDouble');
    case 'steal':
      return event.seat === seat && !isOurs ? said('steal') : undefined;
    case 'give':
    case 'handOn':
      return event.to === seat && isOurs ? said('give') : undefined;
    default:
      return undefined;
  }
}
