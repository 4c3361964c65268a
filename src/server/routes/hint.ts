import { z } from 'zod';
import { numberNamesakes } from '../../engine/names.ts';
import { findGame } from '../../games/list.ts';
import { withNames } from '../../engine/stand-ins.ts';
import type { Hint } from '../../table/coach-question.ts';
import type { Snapshot } from '../../table/messages.ts';
import { inEnglish } from '../in-english.ts';
import { hintBody } from '../schemas.ts';
import { PLAY_RATES, type App, type Context } from './context.ts';
import { tableRequests } from './table-request.ts';

const phrase = z
  .object({ key: z.string(), values: z.record(z.string(), z.unknown()).optional() })
  .describe('a key in the catalogues and what fills its gaps, where "@2" is the player in seat 2');

const candidate = z.object({
  move: z.string(),
  name: phrase,
  chance: z.number().describe("that the seat's side wins after it"),
  loss: z.number().describe('the chance that it gives up'),
  share: z.number().optional().describe('its part of the best play, where that is a mix'),
});

const hintAnswer = z.object({
  text: z.string().describe('the first candidate and its reason, in English'),
  candidates: z.array(candidate).readonly().describe('every legal move, from the best down'),
  isMix: z.boolean(),
  reason: phrase,
  caveat: phrase.optional().describe('if the chances are rough, or mean something else'),
});

async function textOf(hint: Hint, { game, seats }: Snapshot): Promise<string> {
  const word = await inEnglish(findGame(game));
  const { candidates, reason } = withNames(hint, numberNamesakes(seats.map((seat) => seat!.name)));
  return `${word(candidates[0]!.name)}: ${word(reason)}`;
}

export function addHintRoute(app: App, context: Context): void {
  const { tables, rates } = context;
  const add = tableRequests(app, context);
  add({
    route: 'POST /hint',
    summary: "The coach's advice for an open prompt. Asking again gives the same, and counts once.",
    rates: PLAY_RATES,
    body: hintBody,
    answer: hintAnswer,
    async act(id, guest, { body }) {
      rates.spend('writes-a-minute', `${guest.id} hint`);
      const hint = await tables.hint(id, guest, body);
      return { text: await textOf(hint, await tables.read(id, undefined)), ...hint };
    },
  });
}
