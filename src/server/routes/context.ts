import type { EventEmitter } from 'node:events';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import type { Relisting } from '../../table/services.ts';
import type { Tables } from '../../table/tables.ts';
import type { Identity } from '../identity.ts';
import type { Limits } from '../limits.ts';
import { errorAnswer } from '../schemas.ts';
import type { Database } from '../store/database.ts';
import type { Guests } from '../store/guests.ts';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Context {
  readonly db: Database;
  readonly guests: Guests;
  readonly identity: Identity;
  readonly tables: Tables;
  /** Tells when a table's people, stage or awaited guests have changed. */
  readonly listings: EventEmitter<{ change: [Relisting] }>;
  readonly limits: Limits;
  readonly publicUrl: string | undefined;
  readonly report: (error: unknown) => void;
}

export const RATE_LIMITED = { rateLimit: { timeWindow: 60_000 } };

export const NEEDS_GUEST: Record<string, string[]>[] = [{ token: [] }, { cookie: [] }];

export const answers = <Answer extends z.ZodType>(
  answer: Answer,
): { 200: Answer; '4xx': typeof errorAnswer } => ({ 200: answer, '4xx': errorAnswer });
