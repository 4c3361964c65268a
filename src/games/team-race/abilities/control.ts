// Control 限制: slows the rival Core.
import { faceOf, isAdvance, isEveryoneMoves } from '../cards.ts';
import { both, may, must, on, withOneOf, YES, type Abilities } from './hooks.ts';

export const CONTROL: Abilities = {
  'control-1a': ({ faces, fromPercent, other }) => ({
    afterRoll: (me, { face }) =>
      faces.includes(face) &&
      may(
        on(me.others.filter((seat) => me.placeOf(seat) >= me.percent(fromPercent))),
        ({ target }) => [me.push(target, other)],
      ),
  }),
  'control-1b': () => ({
    played: (me, { card }) =>
      card === 'purify' &&
      may(on(me.everyone.filter((seat) => !me.has('clumsy', seat))), ({ target }) => [
        me.lay('clumsy', target, [card]),
      ]),
  }),

  'control-2a': ({ factor, paidFactor }) => ({
    boost: (me, hop) =>
      hop.distance < 0 &&
      !isEveryoneMoves(hop.cause) &&
      may([...YES, ...withOneOf(me.hand)], ({ cards }) =>
        cards ? [me.discard(cards), me.multiply(hop, paidFactor)] : [me.multiply(hop, factor)],
      ),
  }),
  'control-2b': () => ({
    action: (me) =>
      may(both(withOneOf(me.hand.filter(isAdvance)), on(me.everyone)), ({ cards, target }) =>
        me.playAs(cards, me.push(target, -faceOf(cards[0]).distance)),
      ),
  }),

  'control-3a': ({ leadPercent }) => ({
    drawing(me) {
      const farAhead = me.place + me.percent(leadPercent);
      const victims = me.others.filter(
        (seat) => me.placeOf(seat) >= farAhead && me.holdsCards(seat),
      );
      return me.roomInHand > 0 && may(on(victims), ({ target }) => [me.steal(target)]);
    },
  }),
  'control-3b': ({ faces, fewer, other }) => ({
    roll: (me, { face }) =>
      faces.includes(face) &&
      may(YES, () => [me.move(Math.max(0, face - fewer), { source: 'die' }), me.followUp()]),
    followUp: (me) => must(on(me.everyone), ({ target }) => [me.push(target, other)]),
  }),

  'control-4a': ({ faces, other }) => ({
    afterRoll: (me, { face }) =>
      faces.includes(face) && may(on(me.everyone), ({ target }) => [me.push(target, other)]),
  }),
  'control-4b': ({ faces, other, self }) => ({
    afterRoll: (me, { face }) =>
      faces.includes(face) &&
      may(on(me.everyone), ({ target }) => [me.push(target, other), me.move(self)]),
  }),

  'control-5a': ({ other: distance }) => ({
    meeting(me, { other }) {
      const isAbove = me.squareOf(other) === me.squareAbove(1);
      const isBelow = me.squareOf(other) === me.squareAbove(-1);
      return (
        (isAbove || isBelow) &&
        may(on([other]), () => [me.push(other, distance, { resolves: isAbove, unstoppable: true })])
      );
    },
  }),
  'control-5b': ({ byFace }) => ({
    roll: (me, { face }) =>
      may(on(me.othersInRow), ({ target }) => [me.push(target, byFace[face - 1]!)]),
  }),

  'control-6a': ({ fromPercent, other }) => ({
    action: (me) =>
      me.place >= me.percent(fromPercent) &&
      may(on(me.everyone), ({ target }) => [
        me.discard(me.hand),
        me.leap('start'),
        me.push(target, other),
      ]),
  }),
  'control-6b': ({ belowPercent, self }) => ({
    oncePerTurn: true,
    afterRoll: (me) => me.place < me.percent(belowPercent) && may(YES, () => [me.move(self)]),
  }),
};
