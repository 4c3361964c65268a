// The flags that every command with bots' games has.
import { randomInt } from 'node:crypto';
import { InvalidArgumentError } from 'commander';
import { keyValues, wholeNumber } from '../arguments.ts';

export const DEFAULT_BOT_TIMEOUT = 10;

export const randomSeed = (): string => String(randomInt(1_000_000_000));

/** A seed goes into file names. */
function readSeed(text: string): string {
  if (/^[\w.-]{1,64}$/.test(text)) return text;
  throw new InvalidArgumentError('Give a number or a word of at most 64 letters and digits.');
}

export const SEED_FLAG = [
  '--seed <seed>',
  'the same seed plays the same games (default: random)',
  readSeed,
] as const;

export const OPTION_FLAG = [
  '--option <key=value>',
  'an option of the game; may be repeated',
  keyValues,
] as const;

export const THREADS_FLAG = [
  '--threads <n>',
  'how many threads (default: one for each core)',
  wholeNumber(1, 256),
] as const;

export const BOT_TIMEOUT_FLAG = [
  '--bot-timeout <seconds>',
  'for each answer of an exec: bot',
  wholeNumber(1, 3600),
  DEFAULT_BOT_TIMEOUT,
] as const;
