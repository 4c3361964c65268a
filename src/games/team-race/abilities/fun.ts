// Fun 娱乐: plays its own game.
import { faceOf, handfuls, isAdvance, movesOne } from '../cards.ts';
import { both, may, must, on, withAnyOf, withOneOf, YES, type Abilities } from './hooks.ts';

export const FUN: Abilities = {
  'fun-1a': ({ multiple, self, other }) => ({
    oncePerTurn: true,
    rest: (me) =>
      me.square % multiple === 0 &&
      may(YES, () => [me.move(self), ...me.others.map((seat) => me.push(seat, other))]),
  }),
  'fun-1b': () => ({
    forbids: movesOne,
    action: (me) =>
      may(withOneOf(me.hand.filter(movesOne)), ({ cards }) =>
        me.playAs(cards, me.move(Math.abs(faceOf(cards[0]).distance))),
      ),
  }),
  'fun-1c': ({ fromPercent, cards }) => ({
    course: { turnsRound: false, laps: { percent: fromPercent, count: cards } },
    arrival: (me) => me.place >= me.percent(fromPercent) && [me.leap('start'), me.followUp()],
    followUp: (me) => [me.draw(me.roomInHand), me.layFaceDown(cards)],
  }),

  'fun-2a': ({ cards }) => ({
    drawSize: (count) => count + cards,
  }),
  'fun-2b': ({ cards: price }) => ({
    forbids: isAdvance,
    action: (me) =>
      may(
        both(
          withAnyOf(handfuls(me.hand.filter(isAdvance), price)),
          on(me.everyone.filter((seat) => !me.has('double', seat))),
        ),
        ({ cards, target }) => [me.show(cards), me.lay('double', target), me.followUp()],
      ),
    followUp: (me) =>
      must(both(withOneOf(me.hand), on(me.others)), ({ cards: [card], target }) => [
        me.give(card, target),
        me.followUp(),
      ]),
  }),
  'fun-2c': () => ({
    course: { turnsRound: true },
  }),

  'fun-3a': ({ upFace, downFace }) => ({
    roll(me, { face }) {
      const rows = Number(face === upFace) - Number(face === downFace);
      return rows !== 0 && me.squareAbove(rows) !== undefined && [me.leap(rows, { source: 'die' })];
    },
  }),
  'fun-3b': () => ({
    anyArrival(me, { seat }) {
      const met = (seat === me.seat ? me.others : [seat]).map((other) => me.squareOf(other));
      const above = me.squareAbove(1);
      if (above === undefined) return false;
      if (met.includes(me.square)) return [me.leap(1)];
      return met.includes(above) && me.squareAbove(-1) !== undefined && [me.leap(-1)];
    },
  }),
};
