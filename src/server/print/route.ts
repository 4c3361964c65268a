import { z } from 'zod';
import { LANGUAGES } from '../../engine/language.ts';
import { editionsOf } from '../../engine/parts.ts';
import { findGame } from '../../games/list.ts';
import { checkPrintable } from '../../games/print-sets.ts';
import { fileNameOf, PAPERS } from '../../paper/order.ts';
import type { App, Context } from '../routes/context.ts';
import { errorAnswer, word } from '../schemas.ts';
import type { Printer } from './printer.ts';

const PDF = 'application/pdf';

const printBody = z.strictObject({
  game: word,
  edition: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('whole, as `parlour edition --json` prints it; by default the original'),
  language: z.enum(LANGUAGES).default('en'),
  paper: z.enum(PAPERS).default('a4'),
  backs: z.boolean().default(false).describe('follow each sheet of cards with its backs'),
  saveInk: z.boolean().default(false),
});

const pdfAnswer = {
  description: 'The PDF',
  content: { [PDF]: { schema: z.unknown().meta({ type: 'string', format: 'binary' }) } },
};

export function addPrintRoute(app: App, { limits }: Context, printer: Printer): void {
  app.post('/api/print', {
    bodyLimit: limits['edition-bytes'],
    config: { rates: ['prints-a-minute'] },
    schema: {
      summary: "A game's print-and-play set, as a PDF.",
      body: printBody,
      response: { 200: pdfAnswer, '4xx': errorAnswer },
    },
    async handler({ body }, reply) {
      const box = findGame(body.game);
      const { game } = box;
      checkPrintable(game.id);
      const editions = editionsOf(box);
      const edition = body.edition ? editions.read(body.edition) : editions.original;
      const pdf = await printer.run({ ...body, game: game.id, edition });
      return reply
        .type(PDF)
        .header('Content-Disposition', `attachment; filename="${fileNameOf(game.id, body)}"`)
        .send(Buffer.from(pdf));
    },
  });
}
