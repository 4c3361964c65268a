import type { Course } from '../../../bots/course.ts';

export const courses: readonly Course[] = [];
