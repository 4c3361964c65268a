// Weights are fetched when they are first needed, and that may be with no network.
import { InputError } from '../../engine/input-error.ts';
import type { BotQuestion } from '../../table/bot-question.ts';
import type { CoachQuestion, Hint } from '../../table/coach-question.ts';
import { STAND_IN } from '../../table/due.ts';
import { showProblem } from '../frame/problems.ts';
import { thinkOnDevice } from './thinker.ts';

const RETRY_MS = 15_000;

/** For each game's bot that could not load: when it last tried, and on which page that was said. */
const missing = new Map<string, { readonly at: number; readonly page: string }>();
addEventListener('online', () => missing.clear());

/** Each browser words it in its own way. */
const isFailedImport = (error: unknown): boolean =>
  error instanceof TypeError && /import/i.test(error.message);

export async function askDeviceBot(question: BotQuestion): Promise<string> {
  const ask = (bot: string): Promise<string> =>
    thinkOnDevice({ ...question, bot }) as Promise<string>;

  // Even a forced move goes to its own bot, as whether there is a choice may be a secret.
  const key = `${question.game} ${question.bot}`;
  const page = location.pathname;
  const failure = missing.get(key);
  if (failure?.page === page && Date.now() < failure.at + RETRY_MS) return ask(STAND_IN);
  try {
    const move = await ask(question.bot);
    if (question.legal.length > 1) missing.delete(key);
    return move;
  } catch (error) {
    if (!isFailedImport(error)) throw error;
    const isNews = missing.get(key)?.page !== page;
    if (isNews) showProblem(new InputError('weights-missing', `${key} could not be fetched.`));
    missing.set(key, { at: Date.now(), page });
    return ask(STAND_IN);
  }
}

export async function askDeviceCoach(question: CoachQuestion): Promise<Hint> {
  try {
    return (await thinkOnDevice(question)) as Hint;
  } catch (error) {
    if (!isFailedImport(error)) throw error;
    throw new InputError('coach-missing', 'The coach could not be fetched.');
  }
}
