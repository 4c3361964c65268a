import { expect } from 'vitest';
import { cardName } from '../../src/games/team-race/phrases.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { inEnglish } from '../team-race/english.ts';
import { browserTest, button, checkAccess, newDevice, PHONE, siteOf, textOf } from './browser.ts';

const TV = { viewport: { width: 1280, height: 720 } };

const codeOn = async (page) => (await page.locator('.room-code').textContent()) ?? '';
const awaitedOn = (tv) => textOf(tv, '.tv-awaited bdi');
const pathOf = (page) => () => new URL(page.url()).pathname;
const codeField = (page) => page.getByRole('textbox', { name: 'Room code' });

/** What a page is told of a table as it connects. */
function snapshotsSentTo(page) {
  const snapshots = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (payload.startsWith('42["table"')) snapshots.push(JSON.parse(payload.slice(2))[1]);
    }),
  );
  return snapshots;
}

browserTest('a TV and two phones meet by a code, play, and go on to the next game', async () => {
  const server = await riggedServer({ fairDie: true });
  const [site, anyone] = [siteOf(server), client(server.url)];
  const people = { Ann: await guest(server.url, 'Ann'), Bo: await guest(server.url, 'Bo') };
  const request = { game: 'team-race', players: 2, options: { teams: 2 } };
  const { id } = await people.Ann.post('/api/tables', request);
  const path = `/api/tables/${id}`;

  const ann = await newDevice(PHONE, { token: people.Ann.token });
  await ann.goto(`${site}/t/${id}`);
  await expect.poll(() => codeOn(ann)).toMatch(/^[A-Z]{5}$/);
  const code = await codeOn(ann);
  await ann.getByText('Show on a TV').click();
  const casting = ann.getByRole('link', { name: 'Open the big screen' });
  expect(await casting.getAttribute('href')).toBe(`/tv/${id}`);

  // The TV's browser has Ann's seat, as a laptop does that casts a tab.
  const tv = await newDevice(TV, { token: people.Ann.token });
  const sentToTv = snapshotsSentTo(tv);
  await tv.clock.install();
  await tv.goto(`${site}/tv`);
  await checkAccess(tv, '.code-keys');
  for (const letter of code) await button(tv, letter).click();
  await expect.poll(textOf(tv, '.tv-seat')).toEqual(['Ann\nhost', 'Free seat']);
  await expect.poll(() => codeOn(tv)).toBe(code);
  await checkAccess(tv, '.tv-invite svg');

  const bo = await newDevice(PHONE, { token: people.Bo.token });
  await bo.goto(`${site}/join`);
  await codeField(bo).pressSequentially([...code.toLowerCase()].join(' '));
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await button(bo, 'Take a seat').click();
  await expect.poll(textOf(tv, '.tv-seat bdi')).toEqual(['Ann', 'Bo']);

  await people.Ann.post(`${path}/start`);
  for (const [name, phone] of Object.entries({ Ann: ann, Bo: bo })) {
    const { hand } = (await people[name].get(path)).view.racers.find((racer) => racer.hand);
    const cards = () => phone.locator('.tr-held .for-screen-readers').allTextContents();
    const names = hand.map((card) => inEnglish(cardName(card)));
    await expect.poll(async () => (await cards()).sort()).toEqual(names.sort());
  }
  const awaited = async () => {
    const { seats, waitingFor } = await anyone.get(path);
    return waitingFor.map((seat) => seats[seat - 1].name);
  };
  for (let moves = 0; moves < 2; moves++) {
    const [name] = await awaited();
    await expect.poll(awaitedOn(tv)).toEqual([name]);
    const [{ seat, id: prompt, legal }] = (await people[name].get(path)).prompts;
    await people[name].post(`${path}/moves`, { seat, prompt, move: legal[0] });
  }
  await expect.poll(awaitedOn(tv)).toEqual(await awaited());

  await tv.reload();
  await checkAccess(tv, '.tr-racer');
  expect(await tv.locator('.tr-hand, .tr-held, .tr-racer-you').count()).toBe(0);
  const spectators = await anyone.get(path);
  expect(sentToTv.at(-1).view).toEqual(spectators.view);
  expect(sentToTv.at(-1).view).not.toEqual((await people.Ann.get(path)).view);
  expect(sentToTv.flatMap(({ prompts }) => prompts)).toEqual([]);

  // The result stays for as long as the TV's own time stands still.
  await tv.clock.pauseAt((await tv.evaluate('Date.now()')) + 10_000);
  await people.Bo.post(`${path}/resign`);
  const next = await people.Ann.post(`${path}/next`, { game: 'cant-stop' });
  await expect.poll(textOf(tv, '.tv-result > p')).toEqual(['Up next: Can’t Stop']);
  expect(await tv.locator('.tv-result').innerText()).toMatch(/team wins\s+Bo resigned/);
  await tv.clock.resume();
  await tv.clock.fastForward(8000);
  await expect.poll(textOf(tv, '.tv-title h1')).toEqual(['Can’t Stop']);
  expect(pathOf(tv)()).toBe(`/tv/${next.id}`);
  expect(await textOf(tv, '.tv-tally bdi')()).toEqual(['Ann', 'Bo']);
  await expect.poll(() => codeOn(tv)).toBe(code);

  const switched = await people.Ann.post(`/api/tables/${next.id}/next`, { game: 'team-race' });
  await expect.poll(pathOf(tv)).toBe(`/tv/${switched.id}`);
});

browserTest('a TV tells of clocks, absences, a pause and talk, and says no localhost', async () => {
  const server = await riggedServer({ publicUrl: 'https://games.example' });
  const setup = { game: 'gangsters-dilemma', clock: { seconds: 600 } };
  const { id, path, players } = await startedTable(server.url, ['Ann', 'Bo', 'Cy'], setup);
  const [ann, , cy] = players;
  await ann.put(`${path}/pause`, { paused: true });

  const tv = await newDevice(TV);
  await tv.goto(`http://localhost:${server.port}/tv/${id}`);
  await expect.poll(awaitedOn(tv)).toEqual(['Ann', 'Bo', 'Cy']);
  await expect.poll(textOf(tv, '.tv-paused')).toEqual(['Paused']);
  expect(await textOf(tv, '.tv-about')()).toEqual(
    Array(3).fill(expect.stringMatching(/^(10:00|9:\d\d)\s+away$/)),
  );
  await expect.poll(textOf(tv, '.typed-address')).toEqual(['games.example/join']);

  await ann.put(`${path}/pause`, { paused: false });
  await cy.post(`${path}/away`);
  await expect.poll(textOf(tv, '.tv-awaited-head p')).toEqual(['A bot plays for Cy']);
  expect(await awaitedOn(tv)()).toEqual(['Ann', 'Bo']);

  // Talk has a socket of its own, and shows only what is said once that is open.
  const bubbles = async () => {
    const shown = await tv.getByText('Trust me').count();
    await ann.send('POST', `${path}/talk`, { text: 'Trust me' });
    return shown;
  };
  await expect.poll(bubbles, { interval: 500 }).toBeGreaterThan(0);

  const cursor = () =>
    tv.locator('.big-screen').evaluate((screen) => globalThis.getComputedStyle(screen).cursor);
  expect(await cursor()).toBe('none');
  await tv.mouse.click(300, 300);
  await expect.poll(() => tv.evaluate('document.fullscreenElement !== null')).toBe(true);
  expect(await tv.locator('.tv-offer').count()).toBe(0);
});

browserTest('a code that could have run out is hidden until the server confirms it', async () => {
  const server = await riggedServer();
  const { id } = await startedTable(server.url, ['Ann']);
  const tv = await newDevice(TV);
  await tv.clock.install();
  await tv.goto(`${siteOf(server)}/tv/${id}`);
  await expect.poll(() => codeOn(tv)).toMatch(/^[A-Z]{5}$/);
  const code = await codeOn(tv);

  await tv.route('**/code', (route) => route.abort());
  await tv.clock.fastForward('06:00:00');
  await expect.poll(() => codeOn(tv)).toBe('');
  await tv.unroute('**/code');
  await tv.clock.fastForward(5000);
  await expect.poll(() => codeOn(tv)).toBe(code);
});

browserTest('the code page says what is wrong with a code', async () => {
  const server = await riggedServer();
  const phone = await newDevice(PHONE);
  const problem = () => phone.locator('.code-problem').innerText();
  await phone.goto(`${siteOf(server)}/join`);

  await codeField(phone).fill('bo');
  await expect.poll(problem).toMatch(/^Codes have no “O”/);
  await button(phone, 'Join').click();
  await expect.poll(problem).toBe('A room code has five letters.');
  await codeField(phone).fill('ｂｃ－ｄｆｇ');
  await expect.poll(problem).toMatch(/^No table has that code/);
  expect(await codeField(phone).inputValue()).toBe('BCDFG');
  await checkAccess(phone, '.code-problem');

  const guess = () => client(server.url).send('POST', '/api/room-codes/find', { code: 'BBBBB' });
  await Promise.all(Array.from({ length: 30 }, guess));
  await button(phone, 'Join').click();
  await expect.poll(problem).toMatch(/^Too many wrong codes/);

  await phone.getByRole('link', { name: 'Use this screen as the TV' }).click();
  await expect.poll(textOf(phone, 'h1')).toEqual(['Put a table on this screen']);
});
