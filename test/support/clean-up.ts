// Runs for every test file. A helper's own `afterAll` would run only for the first file to load it.
import { afterAll } from 'vitest';
import { runFileEndings } from './file-ending.ts';

afterAll(runFileEndings);
