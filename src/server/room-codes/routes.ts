import { z } from 'zod';
import { InputError, quote } from '../../engine/input-error.ts';
import { CODE_LENGTH, CODE_LETTERS, isCode, tidyCode } from '../../table/room-code.ts';
import { StatusError } from '../errors.ts';
import { answers, type App, type Context } from '../routes/context.ts';
import { emptyBody, idAnswer, tableParams, word } from '../schemas.ts';
import { Guesses } from './guesses.ts';
import { CODE_LIFE_MS, RoomCodes } from './room-codes.ts';

export function addRoomCodes(app: App, { db, tables, listings, proxies, report }: Context): void {
  const codes = new RoomCodes(db, tables);
  const guesses = new Guesses();
  listings.on('change', ({ id, listing, isRelayed }) => {
    if (listing.stage === 'moved' && !isRelayed) codes.carryOn(id).catch(report);
  });

  app.post('/api/tables/:id/code', {
    schema: {
      summary: "Get the room code of this table's group, and renew it. It needs no seat.",
      params: tableParams,
      body: emptyBody,
      response: answers(z.object({ code: z.string(), msLeft: z.int() })),
    },
    handler: async ({ params }) => ({ code: await codes.renew(params.id), msLeft: CODE_LIFE_MS }),
  });

  // As a GET, any page on the web could spend its visitors' guesses.
  app.post('/api/room-codes/find', {
    schema: {
      summary: "Find a group's latest table by its room code. Wrong guesses are limited.",
      body: z.strictObject({ code: word }),
      response: answers(idAnswer),
    },
    async handler({ raw, body }) {
      const address = proxies.addressOf(raw);
      const code = readCode(body.code);
      const table = await codes.tableOf(code);
      // Nothing is awaited between the check and the count, so guesses sent at once gain nothing.
      guesses.admit(address, performance.now());
      if (table) return { id: await tables.latest(table) };
      guesses.miss(address, performance.now());
      throw new StatusError(404, 'no-such-code', `No table has the code ${code}, or it expired.`);
    },
  });
}

function readCode(typed: string): string {
  const code = tidyCode(typed);
  if (isCode(code)) return code;
  const shape = `${CODE_LENGTH} of the letters ${CODE_LETTERS}`;
  throw new InputError('bad-code', `${quote(typed)} is not a room code, which is ${shape}.`);
}
