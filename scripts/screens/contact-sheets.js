// A sheet for each screen with all its looks, and a sheet for each look with all the screens.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dataUrl, photograph, print, SIZES, visit } from './camera.js';
import { SCREENS } from './list.js';

const GAP = 12;
const SCREEN_HEIGHT = 480;
const OVERVIEW_WIDTH = 2400;
const OVERVIEW_HEIGHT = { portrait: 400, landscape: 288 };

const widthAt = (size, height) => {
  const { viewport } = SIZES[size];
  return Math.ceil((height * viewport.width) / viewport.height);
};

function sheet(shots, caption, height) {
  const figures = shots.map(
    (shot) =>
      `<figure><img src="${dataUrl(shot.picture)}"><figcaption>${caption(shot)}</figcaption></figure>`,
  );
  return `<style>
    body { display: flex; flex-wrap: wrap; gap: ${GAP}px; margin: ${GAP}px; background: #555; }
    figure { margin: 0; color: #fff; font: 14px system-ui; }
    img { display: block; height: ${height}px; }
  </style>${figures.join('')}`;
}

export async function makeContactSheets(job) {
  const { browser, parlour, folder, only, sizes, themes, languages } = job;
  await mkdir(join(folder, 'pictures'), { recursive: true });
  const save = async (name, html, width) =>
    writeFile(join(folder, `${name}.jpg`), await print(browser, html, { width }));
  const all = [];

  for (const [name, setUp] of Object.entries(SCREENS)) {
    if (only && !only.test(name)) continue;
    console.log(name);
    const screen = await setUp(parlour);
    const shots = [];
    for (const size of sizes) {
      if (screen.isForTv && SIZES[size].isMobile) continue;
      const page = await visit(browser, screen, SIZES[size]);
      for (const language of languages) {
        for (const theme of themes) {
          const look = `${size}-${theme}-${language}`;
          const picture = await photograph(page, { theme, language });
          await writeFile(join(folder, 'pictures', `${name}-${look}.png`), picture);
          shots.push({ name, size, theme, look, picture });
        }
      }
      await page.context().close();
    }
    if (shots.length === 0) continue;
    const rows = themes.flatMap((theme) => shots.filter((shot) => shot.theme === theme));
    const width = rows
      .slice(0, rows.length / themes.length)
      .reduce((sum, { size }) => sum + widthAt(size, SCREEN_HEIGHT) + GAP, GAP);
    await save(
      name,
      sheet(rows, ({ look }) => look, SCREEN_HEIGHT),
      width,
    );
    all.push(...shots);
  }

  for (const look of new Set(all.map(({ look }) => look))) {
    const shots = all.filter((shot) => shot.look === look);
    const { viewport } = SIZES[shots[0].size];
    const height = OVERVIEW_HEIGHT[viewport.width < viewport.height ? 'portrait' : 'landscape'];
    await save(
      `all-${look}`,
      sheet(shots, ({ name }) => name, height),
      OVERVIEW_WIDTH,
    );
  }
}
