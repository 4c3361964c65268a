// Support 辅助: helps its Core.
import { handfuls, isAdvance, isEveryoneMoves } from '../cards.ts';
import { both, by, may, must, on, withAnyOf, withOneOf, type Abilities } from './hooks.ts';

const upTo = (most: number): number[] => [...Array(most + 1).keys()];

export const SUPPORT: Abilities = {
  'support-1a': ({ fromPercent, toPercent, fewer, other }) => ({
    roll: (me, { face, from }) =>
      from >= me.percent(fromPercent) &&
      from <= me.percent(toPercent) && [
        me.move(Math.max(0, face - fewer), { source: 'die' }),
        me.followUp(),
      ],
    followUp: (me) => must(on(me.others), ({ target }) => [me.push(target, other)]),
  }),
  'support-1b': ({ hand, cards }) => ({
    drawing: (me, { count }) =>
      me.hand.length <= hand && [me.take(count + cards), me.followUp(me.hand.length)],
    followUp: (me, oldCards) =>
      may(both(withOneOf(me.hand.slice(oldCards)), on(me.others)), ({ cards: [card], target }) => [
        me.give(card, target),
        me.followUp(oldCards),
      ]),
  }),

  'support-2a': ({ self }) => ({
    cover: (me, hop) =>
      hop.seat !== me.seat &&
      hop.by !== me.seat &&
      may(withOneOf(me.hand), ({ cards }) => [...me.playAs(cards, me.cancel(hop)), me.move(self)]),
  }),
  'support-2b': ({ hand, backPercent }) => ({
    action: (me) =>
      me.hand.length >= hand &&
      me.place > me.percent(backPercent, Math.ceil) &&
      may(on(me.others), ({ target }) => [
        me.discard(me.hand),
        me.move(-me.percent(backPercent, Math.ceil)),
        me.lay('double', target),
        me.handOver(target),
      ]),
  }),

  'support-3a': ({ cards, other }) => ({
    insteadOfRolling: (me) =>
      may(on(me.others), ({ target }) => [me.draw(cards), me.push(target, other)]),
  }),
  'support-3b': ({ cards: price, self }) => ({
    asPurify: (me, removals) =>
      may(both(withAnyOf(handfuls(me.hand, price)), removals), ({ cards, target, mode }) => [
        ...me.playAs(cards, me.lift(mode, target)),
        me.move(self),
      ]),
  }),

  'support-4a': ({ belowPercent }) => ({
    roll: (me, { face, from }) =>
      from < me.percent(belowPercent) &&
      may(withOneOf(me.hand), ({ cards }) => [me.discard(cards), me.followUp(face)]),
    followUp: (me, face) =>
      must(both(on(me.others), by(upTo(face))), ({ target, amount }) => [
        me.move(face - amount, { source: 'die' }),
        me.push(target, amount, { source: 'die' }),
      ]),
  }),
  'support-4b': ({ multiple, cards }) => ({
    turnEnded: (me, { seat }) => me.squareOf(seat) % multiple === 0 && [me.draw(cards)],
  }),

  'support-5a': ({ factor }) => ({
    aiming: (distance, { cause }) => (isEveryoneMoves(cause) ? distance : distance * factor),
  }),
  'support-5b': () => ({
    played: (me, { card }) =>
      isEveryoneMoves(card) && may(on(me.others), ({ target }) => [me.handOn(card, target)]),
  }),

  'support-6a': ({ other, rows }) => ({
    arrival: (me, { from, to }) =>
      me.rowAt(to) > me.rowAt(from) &&
      me.rowAt(to) >= rows &&
      may(on(me.others), ({ target }) => [me.push(target, other), me.leap(-rows)]),
  }),
  'support-6b': ({ hand, perAdvance, perCard }) => ({
    action: (me) =>
      me.hand.length >= hand &&
      may(on(me.everyone), ({ target }) => {
        const advances = me.hand.filter(isAdvance).length;
        const distance = advances * perAdvance + (me.hand.length - advances) * perCard;
        return me.playAs(me.hand, me.push(target, distance));
      }),
  }),
};
