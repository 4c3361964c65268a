import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parlour, serverProcess } from '../support/cli.ts';
import { client, startedTable } from '../support/client.ts';
import { playedRecord } from '../support/played.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  DESKTOP,
  newDevice,
  PHONE,
  play,
  siteOf,
  textOf,
} from './browser.ts';
import { checkPhase } from './by-keyboard.ts';

const STILL = { reducedMotion: 'reduce' };
const frameOn = (page) => async () => Number(await page.locator('main').getAttribute('data-frame'));
const boardOn = (page) => page.locator('.game-board').ariaSnapshot();

/** Drags the slider's thumb to this share of its length. */
async function scrub(page, share) {
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  await page.mouse.move(x + width / 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * share, y + height / 2, { steps: 3 });
  await page.mouse.up();
  return frameOn(page)();
}

async function drop(page, name, text) {
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([text], name));
      globalThis.document.body.dispatchEvent(
        new globalThis.DragEvent('drop', { dataTransfer, bubbles: true }),
      );
    },
    [name, text],
  );
}

browserTest.for([
  ['cant-stop', 2, PHONE],
  ['gangsters-dilemma', 3, DESKTOP],
  ['team-race', 2, DESKTOP],
])('a replay of %s is scrubbed, stepped and played to its end', async ([game, players, device]) => {
  const server = await riggedServer();
  const { moves } = await playedRecord(game, players);
  const ann = client(
    server.url,
    (await client(server.url).post('/api/guests', { name: 'Ann' })).token,
  );
  const bots = Array(players - 1).fill('normal');
  const position = { game, players, bots, moves: moves.slice(0, 60) };
  const { id } = await ann.post('/api/tables/from-position', position);
  for (const step of ['start', 'resign']) await ann.post(`/api/tables/${id}/${step}`);

  const page = await newDevice({ ...device, ...STILL });
  await page.goto(`${siteOf(server)}/replay/${id}`);
  await checkPhase(page, '.transport');
  const opening = await boardOn(page);
  const last = Number(await page.getByRole('slider').getAttribute('max'));

  const middle = await scrub(page, 0.5);
  expect(Math.abs(middle - last / 2)).toBeLessThan(2);
  const scrubbed = await boardOn(page);
  expect(scrubbed).not.toBe(opening);
  await page.keyboard.press('p');
  await page.getByRole('dialog', { name: 'The position' }).waitFor();
  await page.keyboard.press('Escape');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  await button(page, 'Next move').click();
  expect([await frameOn(page)(), await boardOn(page)]).toEqual([middle, scrubbed]);

  await expect.poll(() => page.url()).toContain(`?at=${middle}`);
  await page.reload();
  await page.locator(`main[data-frame="${middle}"]`).waitFor();
  expect(await boardOn(page)).toBe(scrubbed);

  await scrub(page, 0.85);
  await button(page, 'Play').click();
  await checkAccess(page, '.ending');
  expect(await frameOn(page)()).toBe(last);
  expect(await page.locator('.outcome').innerText()).toContain('Ann resigned');
  await page.keyboard.press('Home');
  expect(await boardOn(page)).toBe(opening);
});

browserTest('a dropped record shows each view, has a link, and starts a new game', async () => {
  const server = await serverProcess();
  const record = { ...(await playedRecord('team-race', 2)), names: ['<b>Ann</b>', 'normal'] };
  const page = await newDevice({ ...DESKTOP, ...STILL });
  await page.goto(`${siteOf(server)}/replay`);
  await page.locator('.record-tray').waitFor();

  const broken = JSON.stringify({ ...record, moves: record.moves.with(9, '1: fly') }, null, 1);
  await drop(page, 'game.json', broken);
  await checkAccess(page, '.record-refused');
  const { stderr } = await parlour(['replay', '-'], broken);
  expect(await page.locator('samp').innerText()).toBe(
    stderr.trim().replace('parlour: standard input', 'game.json'),
  );

  const utf16 = Buffer.from(JSON.stringify(record), 'utf16le');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: '', buffer: utf16 });
  const dealt = async () =>
    (await textOf(page, '.log li')()).filter((line) =>
      /Advance|Setback|Firm|Double|Clumsy|Purify|Everyone/.test(line),
    );
  await expect.poll(dealt).toEqual([expect.stringContaining('<b>Ann</b>'), expect.anything()]);
  await button(page, /change the view/).click();
  await checkAccess(page, '.player-choice');
  await page.getByRole('radio', { name: 'No secrets' }).check();
  await expect.poll(dealt).toEqual([]);
  await page.getByRole('radio', { name: '<b>Ann</b>' }).check();
  await expect.poll(dealt).toEqual([expect.stringContaining('<b>Ann</b>')]);
  await button(page, 'Watch').click();

  const frame = await scrub(page, 0.3);
  const story = await textOf(page, '.log li')();
  await button(page, 'More').click();
  await checkAccess(page, '.replay-menu');
  await page.getByRole('dialog').getByRole('button', { name: 'Share' }).click();
  await page.getByRole('radio', { name: `Move ${frame}` }).check();
  const link = page.getByLabel('Link to the replay');
  await expect.poll(() => link.inputValue()).toContain(`/replay?at=${frame}&view=1#`);
  await checkAccess(page, '.invite-link');
  const shared = await link.inputValue();
  await page.goto(`${siteOf(server)}/healthz`);
  await page.goto(shared);
  await expect.poll(textOf(page, '.log li')).toEqual(story);

  await button(page, 'Play from here').click();
  await checkAccess(page, '.replay-ways');
  await page.context().setOffline(true);
  await button(page, 'Invite friends').click();
  await page.locator('.toast:popover-open').getByText('needs the server').waitFor();
  expect(await page.locator('dialog .announcements').innerText()).toContain('needs the server');
  await page.context().setOffline(false);
  await button(page, 'Play a bot').click();
  await page.locator('.game-screen[data-version]').waitFor();
  expect((await textOf(page, '.log li')()).length).toBeGreaterThanOrEqual(story.length);
  const table = await client(server.url).get(`/api/tables/${page.url().split('/').at(-1)}`);
  expect(table).toMatchObject({ started: true, past: expect.any(Number), dice: { added: [1] } });
});

browserTest(
  'each browser adds randomness, checks the dice, and catches a changed roll',
  async () => {
    const server = await serverProcess();
    const [host, friend] = [
      await newDevice({ ...DESKTOP, ...STILL }),
      await newDevice({ ...PHONE, ...STILL }),
    ];
    await host.goto(siteOf(server));
    await button(host, 'Invite friends').first().click();
    await host.waitForURL(/\/t\//);
    const path = `/api/tables/${host.url().split('/').at(-1)}`;
    await friend.goto(host.url());
    await button(friend, 'Take a seat').click();
    await expect.poll(async () => (await client(server.url).get(path)).dice.added).toEqual([1, 2]);
    await button(host, /^Sealed dice/).click();
    await checkAccess(host, '.hash');
    const sealed = await host.locator('.hash code').innerText();
    await host.keyboard.press('Escape');
    await button(host, 'Start').click();
    await play([host, friend], 3);

    // The friend is handed a record in which the first roll is another.
    const changed = (record) => {
      const roll = record.moves[1] === 'dice 1 1 1 1' ? 'dice 2 2 2 2' : 'dice 1 1 1 1';
      return { ...record, moves: record.moves.with(1, roll) };
    };
    const recordFor = (page, change) =>
      page.route('**/record', async (route) =>
        route.fulfill({ json: await change(await client(server.url).get(`${path}/record`)) }),
      );
    await recordFor(friend, changed);
    const [{ value: token }] = await host.context().cookies();
    await client(server.url, token).post(`${path}/resign`);

    await button(host, 'Luck').click();
    await host.getByRole('radio', { name: 'Everyone' }).check();
    await checkAccess(host, '.luck-bars');
    const faces = await textOf(host, '.luck-figure:last-of-type b')();
    await host.keyboard.press('Escape');
    await button(host, 'Dice checked').click();
    await checkAccess(host, '.proof-holds');
    expect(await textOf(host, '.finding-good')()).toEqual([
      expect.stringContaining('again, and'),
      'The hash is the one that this browser saw before play.',
      'This browser’s own randomness is in the mix.',
    ]);
    const [download] = await Promise.all([
      host.waitForEvent('download'),
      button(host, 'Download the record').click(),
    ]);
    const record = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect((await parlour(['replay', await download.path()])).stdout).toContain(
      'Randomness was added by seat 1, 2.',
    );
    const pips = record.moves.filter((entry) => entry.startsWith('dice')).join('');
    expect(faces.map((count) => parseInt(count))).toEqual(
      [...'123456'].map((face) => pips.split(face).length - 1),
    );

    await button(friend, 'Dice check failed').click();
    await checkAccess(friend, '.proof-fails');
    expect(await textOf(friend, '.finding-bad')()).toContain(
      `Entry 2 of the record is “${changed(record).moves[1]}”, but the secret draws “${record.moves[1]}”.`,
    );
    await friend.keyboard.press('Escape');
    await friend.getByRole('link', { name: 'Replay' }).click();
    await friend.locator('.transport').waitFor();
    await button(friend, 'Dice check failed').waitFor();
    await drop(friend, 'game.json', JSON.stringify(changed(record)));
    await friend.getByRole('alert').getByText('moves[1] (entry 2): The dice proof fails').waitFor();

    // An honest proof of some other game does not have the hash that the host saw.
    const other = await startedTable(server.url, ['Cy', 'Di']);
    await other.players[0].post(`${other.path}/resign`);
    await recordFor(host, () => client(server.url).get(`${other.path}/record`));
    await host.reload();
    await button(host, 'Dice check failed').click();
    await host.getByText(`This browser was shown another hash: ${sealed}.`).waitFor();
  },
);
