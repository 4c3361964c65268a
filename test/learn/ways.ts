import { vi } from 'vitest';
import { Course, GO_ON } from '../../src/web/learn/course.ts';

// A board's module listens for keys and settings as it loads. Nothing here draws it.
vi.stubGlobal('addEventListener', () => {});
const { SHELF } = await import('../../src/games/boards.ts');

export const LESSONS = await Promise.all(
  SHELF.filter((item) => item.loadLesson).map(async (item) => {
    const board = await item.load();
    return { id: item.id, game: board.game, board, lesson: await item.loadLesson() };
  }),
);

export const answersTo = (step) => step.choices?.map(({ move }) => move) ?? [GO_ON];

/** Every way from the start to the end, as its answers. */
export function waysThrough(game, lesson, answers = []) {
  const course = new Course(game, lesson, answers);
  if (course.isFinished) return [answers];
  return answersTo(course.step).flatMap((answer) =>
    waysThrough(game, lesson, [...answers, answer]),
  );
}
