import { writeSync } from 'node:fs';
import { packNet } from '../../dist/bots/weights.js';
import { COURSES } from '../../dist/games/courses.js';

/** @type {(task: { game: string, name: string, seed: string, effort: number }) => Promise<object>} */
export default async function train({ game, name, seed, effort }) {
  const course = COURSES[game].find((course) => course.name === name);
  // A busy thread's console would hold its lines back until the end.
  const report = (progress) => writeSync(2, `${game} ${name}: ${progress}\n`);
  return packNet(await course.train({ seed: `${seed}/${game}/${name}`, effort, report }));
}
