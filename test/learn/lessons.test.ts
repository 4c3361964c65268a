import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/engine/language.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { findGame } from '../../src/games/list.ts';
import { LEARNER } from '../../src/ui/lesson.ts';
import { Course, GO_ON } from '../../src/web/learn/course.ts';
import { answersTo, LESSONS, waysThrough } from './ways.ts';

const gapsIn = (text) => [...new Set(text.match(/(?<={{)\w+/g))].sort();

const textsOf = (catalogue) =>
  Object.entries(catalogue).flatMap(([id, parts]) =>
    Object.entries(parts).map(([part, text]) => [`${id}.${part}`, text]),
  );

describe.each(LESSONS)('the lesson of $id', ({ game, lesson }) => {
  const { bots, catalogue } = findGame(game.id);
  const { steps } = lesson;

  test('is legal on every branch, reaches every step, and always ends in a win', () => {
    const reached = new Set([steps[0].id]);
    const ways = waysThrough(game, lesson);
    expect(ways.length).toBeGreaterThan(1);
    for (const answers of ways) {
      const course = new Course(game, lesson);
      for (const answer of answers) {
        const { step, position } = course;
        if (step.choices) {
          expect(position.prompts[0].legal).toEqual(expect.arrayContaining(answersTo(step)));
          expect(step.choices.some(({ touch }) => touch.length > 0)).toBe(true);
        }
        const seen = course.events.length;
        const moves = course.answer(answer);
        expect(steps.indexOf(course.step)).toBeGreaterThan(steps.indexOf(step));
        // A jump would hide the move before it, so only a button leads to one.
        if (course.step.from) expect(answer).toBe(GO_ON);
        else expect(moves.flatMap(({ events }) => events)).toEqual(course.events.slice(seen));
        reached.add(course.step.id);
      }
      expect(course.position.winners).toContain(LEARNER);
    }
    expect([...reached].sort()).toEqual(steps.map(({ id }) => id).sort());
  });

  test('stays put after a move that it doesn’t want, and resumes as far as old answers fit', () => {
    const [answers] = waysThrough(game, lesson);
    const course = new Course(game, lesson);
    for (const [index, answer] of answers.entries()) {
      const { step, position } = course;
      const unwanted = [...(position.prompts[0]?.legal ?? []), GO_ON, 'nonsense'].filter(
        (move) => !answersTo(step).includes(move),
      );
      for (const move of unwanted) expect(course.answer(move)).toBeUndefined();
      expect(course.position).toEqual(position);

      const resumed = new Course(game, lesson, [...answers.slice(0, index), 'gone', answer]);
      expect([resumed.step, resumed.position]).toEqual([step, position]);
      course.answer(answer);
    }
    expect(course.answer(GO_ON)).toBeUndefined();
  });

  test('has words for each step, and a value for each gap', async () => {
    const words = await lesson.catalogue('en');
    expect(Object.keys(words).sort()).toEqual(steps.map(({ id }) => id).sort());
    for (const { id, choices } of steps) {
      const parts = Object.keys(words[id]).filter((part) => !['nudge', 'meanwhile'].includes(part));
      expect(parts, id).toEqual(choices ? ['say', 'do'] : ['say']);
    }
    const values = lesson.values ?? {};
    expect(gapsIn(JSON.stringify(textsOf(words)))).toEqual(Object.keys(values).sort());
    const gameWords = await catalogue('en');
    for (const { key } of Object.values(values)) if (key) expect(gameWords).toHaveProperty(key);
  });

  test.each(LANGUAGES)('has every text and placeholder in %s', async (language) => {
    const shapeIn = async (language) =>
      Object.fromEntries(
        textsOf(await lesson.catalogue(language)).map(([key, text]) => [key, text && gapsIn(text)]),
      );
    expect(await shapeIn(language)).toEqual(await shapeIn('en'));
  });

  test('leads to a table that can be opened', () => {
    expect(Object.keys(bots)).toEqual(expect.arrayContaining(lesson.bots));
    expect(() => readSetup(game, { players: lesson.bots.length + 1 })).not.toThrow();
  });
});

test('Can’t Stop points at the very pairing that it wants, whatever came before', () => {
  const { game, lesson } = LESSONS.find(({ id }) => id === 'cant-stop');
  for (const answers of waysThrough(game, lesson)) {
    const course = new Course(game, lesson);
    for (const answer of answers) {
      if (answer.startsWith('take')) {
        const { touch } = course.step.choices.find(({ move }) => move === answer);
        expect(touch[0]).toContain(`"${course.position.prompts[0].legal.indexOf(answer) + 1}"`);
      }
      course.answer(answer);
    }
  }
});
