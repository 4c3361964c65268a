import {
  emptyAnswer,
  emptyBody,
  idAnswer,
  openBody,
  seatBody,
  seatParams,
  setupBody,
  swapBody,
  tableParams,
} from '../schemas.ts';
import { answers, NEEDS_GUEST, RATE_LIMITED, type App, type Context } from './context.ts';

const ACTIONS = [
  ['join', 'Take a free seat. Joining again changes nothing.'],
  ['leave', "Give up a seat before the start. The host's role moves on."],
  ['start', 'Draw the order of play and begin. For the host.'],
] as const;

export function addLobbyRoutes(app: App, { tables, identity }: Context): void {
  const change = { security: NEEDS_GUEST, params: tableParams, response: answers(emptyAnswer) };

  app.post('/api/tables', {
    config: RATE_LIMITED,
    schema: {
      summary: 'Open a table. The caller is its host, and has a seat.',
      security: NEEDS_GUEST,
      body: openBody,
      response: answers(idAnswer),
    },
    handler: async ({ headers, body }) => ({
      id: await tables.open(await identity.require(headers), body),
    }),
  });

  for (const [action, summary] of ACTIONS) {
    app.post(`/api/tables/:id/${action}`, {
      config: RATE_LIMITED,
      schema: { ...change, summary, body: emptyBody },
      async handler({ headers, params }) {
        await tables[action](params.id, await identity.require(headers));
        return {};
      },
    });
  }

  app.patch('/api/tables/:id', {
    config: RATE_LIMITED,
    schema: { ...change, summary: 'Change the size or options. For the host.', body: setupBody },
    async handler({ headers, params, body }) {
      await tables.configure(params.id, await identity.require(headers), body);
      return {};
    },
  });

  app.put('/api/tables/:id/seats/:seat', {
    config: RATE_LIMITED,
    schema: {
      ...change,
      summary: 'Seat a bot, or remove it with null. For the host.',
      params: seatParams,
      body: seatBody,
    },
    async handler({ headers, params, body }) {
      await tables.seatBot(params.id, await identity.require(headers), params.seat, body.bot);
      return {};
    },
  });

  app.post('/api/tables/:id/swap', {
    config: RATE_LIMITED,
    schema: {
      ...change,
      summary: "Swap your seat with a free one or a bot's. The host may swap any two.",
      body: swapBody,
    },
    async handler({ headers, params, body }) {
      await tables.swap(params.id, await identity.require(headers), body.seats);
      return {};
    },
  });

  app.post('/api/tables/:id/rematch', {
    config: RATE_LIMITED,
    schema: {
      ...change,
      summary: 'Open a lobby like this finished one, or learn the id of the one that is open.',
      body: emptyBody,
      response: answers(idAnswer),
    },
    handler: async ({ headers, params }) => ({
      id: await tables.rematch(params.id, await identity.require(headers)),
    }),
  });
}
