import type { LogLine } from '../../engine/game-box.ts';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language.ts';
import { bounceIn } from './bounce.ts';
import { ORIGINAL } from './edition/original.ts';
import type { Edition } from './edition/types.ts';
import type { Event } from './events.ts';
import { abilityTitle, cardName, causeOf, characterName, counted } from './phrases.ts';

export function narrate(
  event: Event,
  names: readonly string[],
  given: object = ORIGINAL,
): LogLine | undefined {
  const edition = given as Edition;
  const nameOf = (seat: Seat): string => names[seat - 1]!;
  const seat = 'seat' in event ? event.seat : undefined;
  const line = (key: string, values?: Phrase['values'], tone?: LogLine['tone']): LogLine => ({
    key: `log.${key}`,
    values: { ...(seat && { name: nameOf(seat) }), ...values },
    seat,
    tone,
  });
  const aimed = (key: string, what: Phrase, target: Seat | undefined): LogLine =>
    target === undefined || target === seat
      ? line(key, { what })
      : line(`${key}On`, { what, target: nameOf(target) });

  switch (event.type) {
    case 'cast':
      return line('cast', { character: characterName(edition, event.character) });
    case 'turn':
      return line('turn', {}, 'heading');
    case 'skip':
    case 'moveCap':
      return line(event.type, {}, 'bad');
    case 'win':
      return line('win', {}, 'good');
    case 'faceDown':
    case 'turnRound':
    case 'shuffle':
      return line(event.type);
    case 'play':
      return aimed('play', cardName(event.card), event.target);
    case 'ability':
      return aimed('ability', abilityTitle(event.ability), event.target);
    case 'spend':
    case 'discard':
    case 'show':
      return line(event.type, { cards: event.cards.map(cardName) });
    case 'roll':
      return line(event.purpose === 'backward' ? 'rollBack' : 'roll', { face: event.face });
    case 'move': {
      const [from, to] = event.squares;
      const values = { from, to, cause: causeOf(event, names) };
      const bounce = bounceIn(edition.track, event);
      if (bounce) return line('bounce', { ...values, over: counted('squares', bounce.over) });
      const way = event.to < event.from ? 'moveBack' : 'move';
      return line(event.from === event.to ? 'stay' : way, values);
    }
    case 'cancel': {
      const values = { target: nameOf(event.hop.seat), cause: causeOf(event.hop, names) };
      return line(event.hop.seat === seat ? 'standFirm' : 'cover', values, 'good');
    }
    case 'draw':
    case 'give':
    case 'steal': {
      const cards = event.cards?.map(cardName) ?? [counted('cards', event.count)];
      if (event.type !== 'draw') return line(event.type, { cards, to: nameOf(event.to) });
      return event.cause === 'deal' && !event.cards ? undefined : line('draw', { cards });
    }
    case 'handOn':
      return line('give', { cards: [cardName(event.card)], to: nameOf(event.to) });
    case 'overflow':
      return line('overflow', { card: cardName(event.card) });
    case 'lay':
      // The line for playing the card has said it.
      if (event.cards[0] === event.token) return undefined;
      return line('lay', { token: cardName(event.token) });
    case 'lift':
      if (!event.isUsedUp) return line('lift', { token: cardName(event.token) });
      return event.token === 'double' ? line('useDouble') : undefined;
    case 'clear':
      return undefined;
  }
}
