// Photographs every screen and lays the pictures side by side, or makes the README's pictures.
import { mkdir } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { launchChromium, SIZES } from './screens/camera.js';
import { makeContactSheets } from './screens/contact-sheets.js';
import { openParlour } from './screens/parlour.js';
import { makeStoreFronts } from './screens/store-fronts.js';

const command = new Command('screens')
  .argument('<folder>', 'where the pictures go')
  .option('--readme', 'make the pictures for docs/images instead')
  .option('--only <pattern>', 'only the screens whose names match', (text) => new RegExp(text))
  .addOption(
    new Option('--sizes <sizes...>').choices(Object.keys(SIZES)).default(['phone', 'desktop']),
  )
  .option('--themes <themes...>', 'light or dark', ['light', 'dark'])
  .option('--languages <languages...>', 'as the catalogues are named', ['en', 'zh-Hant'])
  .parse();
const [folder] = command.args;
const { readme, ...wanted } = command.opts();

await mkdir(folder, { recursive: true });
// The README's games are the same every time. The sheets need real dice, to show their proof.
const parlour = await openParlour({ seed: readme ? 'store front' : undefined });
const browser = await launchChromium(parlour.port);
try {
  await (readme ? makeStoreFronts : makeContactSheets)({ browser, parlour, folder, ...wanted });
} finally {
  await browser.close();
  await parlour.close();
}
