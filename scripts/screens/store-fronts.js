// The README's pictures: each game, and the parlour itself, as a shop would show it.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { findGame } from '../../dist/games/list.js';
import { dataUrl, photograph, print, SIZES, visit } from './camera.js';
import { SCREENS } from './list.js';

const WIDTH = 1600;
const MAX_BYTES = 245_000;

/** The screens on the desktop and on the phone, and the colours behind them. */
const FRONTS = {
  home: { screens: ['home', 'lobby-full'], colours: ['#2c7a60', '#0c2621'] },
  'cant-stop': { screens: ['cant-stop-play', 'cant-stop-play'], colours: ['#b0587a', '#1d1848'] },
  'gangsters-dilemma': {
    screens: ['gangsters-dilemma-play', 'interrogation'],
    colours: ['#7a2430', '#0b0f20'],
  },
  'team-race': { screens: ['team-race-play', 'team-race-play'], colours: ['#2f8cf0', '#10287a'] },
  review: { screens: ['cant-stop-try-again', 'cant-stop-review'], colours: ['#b98a2e', '#2a1a0c'] },
  workshop: { screens: ['workshop-lab', 'workshop-character'], colours: ['#a8672c', '#22120a'] },
};

async function fontFace(family) {
  const file = `@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`;
  const font = await readFile(createRequire(import.meta.url).resolve(file));
  return `@font-face { font-family: ${family}; font-weight: 200 900; src: url(${dataUrl(font, 'font/woff2')}); }`;
}

/** A game's box from the home page, and its words. */
async function pitchFor(browser, game) {
  const { title, tagline, blurb, facts } = await findGame(game).catalogue('en');
  const page = await visit(browser, SCREENS.home(), { ...SIZES.desktop, deviceScaleFactor: 2 });
  const box = page.getByRole('article', { name: title }).locator('.game-box');
  await box.evaluate((it) => Object.assign(it.style, { rotate: '0deg', zIndex: 1 }));
  const lid = await box.screenshot();
  await page.context().close();
  return `<aside><img src="${dataUrl(lid)}"><h1>${tagline}</h1><p>${blurb}</p><b>${facts}</b></aside>`;
}

export async function makeStoreFronts({ browser, parlour, folder, only }) {
  const style = await readFile(new URL('store-front.css', import.meta.url), 'utf8');
  const fonts = await Promise.all(['fraunces', 'nunito'].map(fontFace));

  async function picture(name, size) {
    const device = { ...SIZES[size], deviceScaleFactor: 2 };
    const screen = await SCREENS[name](parlour);
    // A lobby marks those who aren't looking at it as away.
    const friends = await Promise.all(
      (screen.friends ?? []).map((guest) => visit(browser, { ...screen, guest }, SIZES.phone)),
    );
    const page = await visit(browser, screen, device);
    const bytes = await photograph(page, { theme: 'light', language: 'en' });
    for (const open of [page, ...friends]) await open.context().close();
    return `<img class="${size}" src="${dataUrl(bytes)}">`;
  }

  for (const [name, { screens, colours }] of Object.entries(FRONTS)) {
    if (only && !only.test(name)) continue;
    console.log(name);
    const html = `<style>${fonts.join('')}${style}</style>
      <body style="--glow: ${colours[0]}; --shade: ${colours[1]}">
      ${`${name}-play` in SCREENS ? await pitchFor(browser, name) : ''}
      ${await picture(screens[0], 'desktop')}
      ${await picture(screens[1], 'phone')}`;
    const front = await print(browser, html, { width: WIDTH, maxBytes: MAX_BYTES });
    await writeFile(join(folder, `${name}.jpg`), front);
  }
}
