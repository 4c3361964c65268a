import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { errorAnswer } from '../schemas.ts';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export type { Context } from '../context.ts';

/**
 * For playing, and for whatever else is a secret. A rival on the same Wi-Fi could count such
 * requests by using up a small allowance, so any tighter limit on them must be for each guest.
 */
export const PLAY_RATES = ['moves-a-minute'] as const;

export const NEEDS_GUEST: Record<string, string[]>[] = [{ token: [] }, { cookie: [] }];

export const answers = <Answer extends z.ZodType>(
  answer: Answer,
): { 200: Answer; '4xx': typeof errorAnswer } => ({ 200: answer, '4xx': errorAnswer });
