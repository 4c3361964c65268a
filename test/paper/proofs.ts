// Prints a set, and reads back what is in the file and where its text went.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import PDFDocument from 'pdfkit';
import { vi } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { loadPrintSet } from '../../src/games/print-sets.ts';
import { makePdf } from '../../src/paper/press.ts';

const { artOf } = createRequire(import.meta.url)('../../dist/paper/art.js');

const NO_ART = { css: '', svgOf: () => '<svg viewBox="0 0 1 1"></svg>' };

/** Drawing the art takes most of the time, and only its lettering differs between languages. */
function letteringOf(game) {
  const { svgOf } = artOf(game);
  const textsIn = (picture) => new Set(svgOf(picture).match(/(?<=<text[^>]*>).*?(?=<\/text>)/g));
  const tagged = (picture) => [...textsIn(picture)].map((text) => `<text>${text}</text>`);
  return {
    css: '',
    svgOf: (picture) => `<svg viewBox="0 0 1 1">${tagged(picture).join('')}</svg>`,
  };
}

const ARTS = { none: () => NO_ART, lettering: letteringOf, whole: artOf };

function objectsIn(pdf) {
  const found = Buffer.from(pdf)
    .toString('latin1')
    .matchAll(/^(\d+) 0 obj\n(.*?)\n(?:stream\n(.*?)\nendstream\n)?endobj$/gms);
  const inflate = (stream) => inflateSync(Buffer.from(stream, 'latin1')).toString('latin1');
  return new Map(
    [...found].map(([, id, head, data]) => [
      id,
      { head, data: head.includes('FlateDecode') ? inflate(data) : data },
    ]),
  );
}

const numbersIn = (text) => text.trim().split(' ').map(Number);

const times = ([a, b, c, d, e, f], [A, B, C, D, E, F]) => [
  a * A + b * C,
  a * B + b * D,
  c * A + d * C,
  c * B + d * D,
  e * A + f * C + E,
  e * B + f * D + F,
];

/** Where a page shows forms that have the size of a card, and which way their tops point. */
function cardsOn(content, objects) {
  const [cards, saved] = [[], []];
  let matrix = [1, 0, 0, 1, 0, 0];
  for (const line of content.split('\n')) {
    if (line === 'q') saved.push(matrix);
    if (line === 'Q') matrix = saved.pop();
    if (line.endsWith(' cm')) matrix = times(numbersIn(line.slice(0, -3)), matrix);
    const form = /^\/Form(\d+) Do$/.exec(line)?.[1];
    if (!objects.get(form)?.head.includes('/BBox [0 0 180 252]')) continue;
    const [across, up, x, y] = [
      180 * matrix[0] + 252 * matrix[2],
      180 * matrix[1] + 252 * matrix[3],
      matrix[4],
      matrix[5],
    ];
    const box = {
      x: Math.min(x, x + across),
      y: Math.min(y, y + up),
      width: Math.abs(across),
      height: Math.abs(up),
    };
    cards.push({ form, ...box, top: [Math.round(matrix[2]) + 0, Math.round(matrix[3]) + 0] });
  }
  return cards;
}

function pagesIn(objects) {
  const kids = [...objects.values()].find(({ head }) => head.includes('/Type /Pages')).head;
  return [...kids.matchAll(/(\d+) 0 R/g)].map(([, id]) => {
    const { head } = objects.get(id);
    const [, , width, height] = numbersIn(/MediaBox \[(.*?)\]/.exec(head)[1]);
    const { data } = objects.get(/Contents (\d+)/.exec(head)[1]);
    return { width, height, cards: cardsOn(data, objects) };
  });
}

/** The runs of text on each page or form, with the box that their letters take. */
function watchText() {
  const surfaces = new Map();
  const write = PDFDocument.prototype.text;
  const spy = vi
    .spyOn(PDFDocument.prototype, 'text')
    .mockImplementation(function (text, x, y, how) {
      const size = this._fontSize;
      const run = {
        text,
        size,
        x,
        y: y - 0.85 * size,
        width: this.widthOfString(text),
        height: size,
      };
      if (!surfaces.has(this.page)) surfaces.set(this.page, []);
      surfaces.get(this.page).push(run);
      return write.call(this, text, x, y, how);
    });
  return () => {
    spy.mockRestore();
    return [...surfaces].map(([{ width, height, document }, runs]) => ({
      width,
      height,
      isPage: !!document,
      runs,
    }));
  };
}

export async function proof(game, { edition, art = 'none', ...choices } = {}) {
  const box = findGame(game);
  const order = {
    ...{ game, language: 'en', paper: 'a4', backs: false, saveInk: false, ...choices },
    edition: box.editions.read(edition ?? box.editions.original),
  };
  const supplies = {
    box,
    set: await loadPrintSet(game),
    art: ARTS[art](game),
    readFont: (name) => readFileSync(`dist/paper/fonts/${name}`),
  };
  const stopWatching = watchText();
  const warn = vi.spyOn(console, 'warn');
  let surfaces, warnings;
  const { pdf, missing } = await makePdf(order, supplies).finally(() => {
    surfaces = stopWatching();
    warnings = [...warn.mock.calls];
    warn.mockRestore();
  });

  const objects = objectsIn(pdf);
  const all = [...objects.values()];
  const shown = all.flatMap(({ data = '' }) => data.match(/^.*> ?[-\d. ]*\]? T[jJ]$/gm) ?? []);
  return {
    surfaces,
    warnings,
    missing,
    pages: pagesIn(objects),
    text: surfaces.flatMap(({ runs }) => runs.map((run) => run.text)).join(' '),
    glyphs: shown.flatMap((line) =>
      line
        .match(/(?<=<)\w+/g)
        .join('')
        .match(/..../g),
    ),
    fonts: all.filter(({ head }) => /\/Type \/Font\n/.test(head)).map(({ head }) => head),
    descriptors: all
      .filter(({ head }) => head.includes('/Type /FontDescriptor'))
      .map(({ head }) => head),
  };
}
