// What `npm run train` trains, by game.
import type { Course } from '../bots/course.ts';
import { courses as cantStop } from './cant-stop/training/courses.ts';
import { courses as gangstersDilemma } from './gangsters-dilemma/training/courses.ts';
import { courses as teamRace } from './team-race/training/courses.ts';

export const COURSES: Readonly<Record<string, readonly Course[]>> = {
  'cant-stop': cantStop,
  'gangsters-dilemma': gangstersDilemma,
  'team-race': teamRace,
};
