// Core 核心: runs for the finish.
import { NO_RESOLVE } from '../hop.ts';
import { both, by, may, must, on, withOneOf, YES, type Abilities } from './hooks.ts';

export const CORE: Abilities = {
  'core-1a': ({ divisor }) => ({
    beingMoved: (distance, { source }) =>
      source === 'ground' && distance < 0 ? -Math.floor(-distance / divisor) || 0 : distance,
  }),
  'core-1b': ({ forwardRolls }) => ({
    insteadOfRolling: (me) => me.has('double') && may(YES, () => [me.rollStep(forwardRolls)]),
  }),

  'core-2a': ({ faces, self }) => ({
    afterRoll: (me, { face }) => faces.includes(face) && [me.move(self, NO_RESOLVE)],
  }),
  'core-2b': ({ marks, cards }) => ({
    resolving: (me, square) => square.marks >= marks && may(YES, () => [me.draw(cards)]),
  }),

  'core-3a': ({ byFace }) => ({
    afterRoll: (me, { face, from }) => face === from % 10 && may(YES, () => [me.rollAgain()]),
    followUp: (me, face) =>
      must([{ mode: 'resolve' }, { mode: 'no-resolve' }], ({ mode }) => [
        me.move(byFace[face - 1]!, { resolves: mode === 'resolve' }),
      ]),
  }),
  'core-3b': ({ multiple, cards }) => ({
    arrival: (me) => me.square % multiple === 0 && [me.draw(cards)],
  }),

  'core-4a': ({ cards }) => ({
    evenIfMovedOn: true,
    arrival: (me, { source, from, to }) =>
      source === 'targeted' && [me.draw(cards * Math.abs(to - from))],
  }),
  'core-4b': ({ self }) => ({
    end: (me) =>
      may(both(withOneOf(me.hand), on(me.others)), ({ cards: [card], target }) => [
        me.give(card, target),
        ...(self === 0 ? [] : [me.move(self, NO_RESOLVE)]),
      ]),
  }),

  'core-5a': ({ self }) => ({
    start: (me) => me.othersInRow.length > 0 && [me.move(self, NO_RESOLVE)],
  }),
  'core-5b': ({ faces, choices, self }) => ({
    afterRoll: (me, { face }) =>
      faces.includes(face) &&
      may(both(on(me.everyone), by(choices)), ({ target, amount }) => [
        me.push(target, amount),
        me.move(self),
      ]),
  }),

  'core-6a': ({ byMarks }) => ({
    marks: (marks) => byMarks[marks - 1]!,
  }),
  'core-6b': ({ self }) => ({
    keptBack: (me, { count }) => Array.from({ length: count }, () => me.move(self, NO_RESOLVE)),
  }),
};
