import { z } from 'zod';
import { recordSchema } from '../../engine/record-schema.ts';
import { moveBody, ownSeatQuery, settingsAnswer, standingBody, tableParams } from '../schemas.ts';
import { snapshotAnswer } from '../snapshot-schema.ts';
import { answers, NEEDS_GUEST, PLAY_RATES, type App, type Context } from './context.ts';

export function addPlayRoutes(app: App, { tables, identity, rates }: Context): void {
  app.get('/api/tables/:id', {
    config: { rates: PLAY_RATES },
    schema: {
      summary: "A table as the caller may see it. Without a token, the spectator's view.",
      security: [...NEEDS_GUEST, {}],
      params: tableParams,
      response: answers(snapshotAnswer),
    },
    handler: async ({ headers, params }) => tables.read(params.id, await identity.guestOf(headers)),
  });

  app.post('/api/tables/:id/moves', {
    config: { rates: PLAY_RATES },
    schema: {
      summary: 'Answer a prompt. It returns once the move is on disk, and is safe to repeat.',
      security: NEEDS_GUEST,
      params: tableParams,
      body: moveBody,
      response: answers(z.object({ version: z.int() })),
    },
    handler: async ({ headers, params, body }) => ({
      version: await tables.move(params.id, await identity.require(headers), body),
    }),
  });

  app.put('/api/tables/:id/standing', {
    config: { rates: PLAY_RATES },
    schema: {
      summary: "Change some of the caller's standing answers. Nobody else is told.",
      security: NEEDS_GUEST,
      params: tableParams,
      querystring: ownSeatQuery,
      body: standingBody,
      response: answers(settingsAnswer),
    },
    async handler({ headers, params, query, body }) {
      const guest = await identity.require(headers);
      rates.spend('writes-a-minute', `${guest.id} standing`);
      return { standing: await tables.changeSettings(params.id, guest, body, query.seat) };
    },
  });

  app.get('/api/tables/:id/record', {
    schema: {
      summary: "The game's record with its dice proof, once it is over.",
      params: tableParams,
      response: answers(recordSchema),
    },
    handler: ({ params }) => tables.record(params.id) as Promise<z.infer<typeof recordSchema>>,
  });
}
