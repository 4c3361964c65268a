import { z } from 'zod';
import { answers, type App, type Context } from '../routes/context.ts';
import { absence, clock, ending, hintsUsed, options } from '../schemas.ts';

const player = z.object({
  name: z.string().describe("a person's name, or a bot's id"),
  key: z.string().optional().describe('the same for one person at every table; a bot has none'),
  pawn: z.int().describe('team-mates share one'),
  you: z.boolean(),
  local: z.boolean().describe("shares the caller's device"),
  asked: z.boolean().optional().describe('whether the game asks this person now'),
  absence,
  won: z.boolean().optional(),
  botMoves: z.int().optional().describe('how many moves a bot made for them'),
  hints: hintsUsed,
});

const summary = z.object({
  id: z.string(),
  game: z.string(),
  options,
  stage: z.enum(['lobby', 'moved', 'playing', 'over']),
  clock: clock.optional(),
  players: z.array(player).readonly(),
  freeSeats: z.int(),
  fromPosition: z.boolean().optional().describe('if the game starts from a position'),
  otherEdition: z.boolean().optional().describe('if it is not played in the original edition'),
  changedAt: z.number().describe('in milliseconds since 1970'),
  isWaitingForYou: z.boolean(),
  msLeft: z.number().optional().describe('with a clock, while the table waits for the caller'),
  ending,
  drawn: z.boolean().optional().describe('if the rules ended it with no winner'),
  turns: z.int().optional().describe('over all seats, once the game is over'),
});

export function addListRoute(app: App, { identity, tables }: Context): void {
  app.get('/api/me/tables', {
    schema: {
      summary: "The caller's tables, the latest change first. A visitor has none.",
      querystring: z.object({
        over: z.enum(['true', 'false']).default('false').describe('whether to list finished games'),
      }),
      response: answers(z.object({ tables: z.array(summary) })),
    },
    async handler({ headers, query }) {
      const guest = await identity.guestOf(headers);
      return { tables: guest ? await tables.listFor(guest, query.over === 'true') : [] };
    },
  });
}
