import { GAMES } from '../../src/games/list.ts';
import { Course, GO_ON } from '../../src/web/learn/course.ts';

/** Every game's lesson. A game that has none fails here. */
export const LESSONS = await Promise.all(
  GAMES.map(async ({ game, bots, catalogue }) => ({
    id: game.id,
    game,
    bots,
    gameWords: await catalogue('en'),
    lesson: (await import(`../../src/games/${game.id}/lesson/lesson.ts`)).lesson,
  })),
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
