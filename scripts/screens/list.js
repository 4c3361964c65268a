// Every screen, as a function that sets it up on the server and says how `visit` gets to it.
import { findGame } from '../../dist/games/list.js';
import { gameOf, lobbyOf, playUntil } from './parlour.js';

const GAMES = { 'cant-stop': 3, 'gangsters-dilemma': 5, 'team-race': 6 };

/** Presses buttons by their names, one after another. */
const press =
  (...names) =>
  async (page) => {
    for (const name of names) await page.getByRole('button', { name }).first().click();
  };

const pressKey = (key) => async (page) => {
  await page.locator('.read-position').waitFor({ state: 'attached' });
  await page.keyboard.press(key);
};

const scrubToTheMiddle = (page) => page.getByRole('slider').click();

const tryAgain = (page) => page.locator('.costliest button').first().click();

const offers = (legal, verb) => legal.filter((move) => move.startsWith(verb)).length;

/** A moment that shows each game well. */
const MOMENTS = {
  'cant-stop': ({ legal, view }) =>
    Object.keys(view.claimed).length > 1 &&
    Object.keys(view.runners).length === 3 &&
    offers(legal, 'take') > 1,
  'gangsters-dilemma': ({ made, legal }) => made > 24 && offers(legal, 'visit') > 1,
  'team-race': ({ legal, view }) =>
    view.racers.some(({ place }) => place > 55) && offers(legal, 'roll') > 0 && legal.length > 2,
  interrogation: ({ made, legal }) => made > 12 && legal.includes('talk'),
};

/** A game as seen by the player who is asked at that moment. A game that has none is replaced. */
async function inPlay(parlour, game, moment = MOMENTS[game], settings = {}) {
  for (let tries = 0; tries < 10; tries++) {
    const table = await gameOf(await parlour.friends(GAMES[game]), game, settings);
    const guest = await playUntil(table, moment);
    if (guest) return { table, guest, path: `/t/${table.id}`, ready: '.game-screen' };
  }
  throw new Error(`No game of ${game} came to the moment that was wanted.`);
}

async function finished(parlour, game, bot) {
  const table = await gameOf(await parlour.friends(GAMES[game]), game);
  await playUntil(table, undefined, bot);
  const { seats, winners } = await table.host.ask(table.path);
  const guest = table.guests.find(({ name }) => name === seats[(winners[0] ?? 1) - 1].name);
  return { table, guest, path: `/t/${table.id}`, ready: '.ending' };
}

async function lobby(parlour, game, people) {
  const table = await lobbyOf(await parlour.friends(people), game, { players: GAMES[game] });
  return { table, guest: table.host, path: `/t/${table.id}`, ready: '.invite-code svg' };
}

async function fullLobby(parlour) {
  const settings = { players: 7, bots: ['normal', 'random'] };
  const table = await lobbyOf(await parlour.friends(5), 'gangsters-dilemma', settings);
  const [guest, ...friends] = table.guests;
  return { guest, friends, path: `/t/${table.id}`, ready: '.invite-code svg' };
}

async function lobbyFromPosition(parlour) {
  const [guest] = await parlour.friends(1);
  const request = { game: 'cant-stop', players: 4, bots: ['normal'], moves: ['1: roll'] };
  const { id } = await guest.ask('/tables/from-position', request);
  return { guest, path: `/t/${id}`, ready: '.invite-code svg' };
}

/** A table of a designer's own edition, with a bot that was not trained for it. */
async function editionLobby(parlour) {
  const { original, apply } = findGame('team-race').editions;
  const edition = apply(original, {
    name: 'Friday sprint',
    handLimit: 7,
    exactFinish: true,
    track: { length: 60 },
    characters: { turbo: { name: 'Turbo', role: 'core', abilities: ['core-2a', 'core-5a'] } },
  });
  const settings = { players: 4, bots: ['expert'], edition };
  const table = await lobbyOf(await parlour.friends(2), 'team-race', settings);
  return { table, guest: table.host, path: `/t/${table.id}`, ready: '.edition-slip' };
}

/** Someone with results, and with games under way. */
async function regular(parlour) {
  const guests = await parlour.friends(3);
  for (const game of ['cant-stop', 'gangsters-dilemma', 'cant-stop']) {
    await playUntil(await gameOf(guests, game));
  }
  await gameOf(guests, 'gangsters-dilemma', { clock: { days: 3 } });
  await lobbyOf(guests, 'team-race', { players: 6 });
  return { guest: guests[0] };
}

async function sharedDevice(parlour) {
  const table = await lobbyOf(await parlour.friends(1), 'gangsters-dilemma', { players: 3 });
  for (const name of ['Ben', 'Cleo']) await table.host.ask(`${table.path}/locals`, { name });
  await table.host.ask(`${table.path}/start`, {});
  return { guest: table.host, path: `/t/${table.id}`, ready: '.curtain' };
}

async function chat(parlour) {
  const screen = await inPlay(parlour, 'gangsters-dilemma');
  const { guests, path } = screen.table;
  const lines = ['Who talked?', 'Not me.', 'Leave the Gallery to me and nobody gets hurt.'];
  for (const [index, text] of lines.entries()) await guests[index].ask(`${path}/talk`, { text });
  return { ...screen, act: press('Chat'), ready: '.talk-family' };
}

async function deviceLink(parlour) {
  const [guest] = await parlour.friends(1);
  const { key } = await guest.ask('/me/link', {});
  return { path: `/link#${key}`, ready: '.link-page .card' };
}

/** Another screen, with some of what it says changed. */
const like = (setUp, change) => async (parlour) => {
  const screen = await setUp(parlour);
  return { ...screen, ...(typeof change === 'function' ? change(screen) : change) };
};
const dialog = (setUp, act) => like(setUp, { act, ready: 'dialog[open]' });
const onTv = (setUp, ready) =>
  like(setUp, ({ table }) => ({ path: `/tv/${table.id}`, ready, isForTv: true }));
const page = (path, ready) => () => ({ path, ready });

const home = page('/', '.game-box');
const sandbox = page('/workshop/team-race/sandbox', '.tr-piece');
const smallLobby = (parlour) => lobby(parlour, 'cant-stop', 2);
const teamLobby = (parlour) => lobby(parlour, 'team-race', 3);
const city = (parlour) => inPlay(parlour, 'gangsters-dilemma');
const summit = (parlour) => finished(parlour, 'cant-stop');
const hinted = (game, moment) =>
  like((parlour) => inPlay(parlour, game, moment, { hints: true }), {
    act: press('Hint'),
    ready: '.advice',
  });
const onTheClock = (parlour) =>
  inPlay(parlour, 'cant-stop', undefined, { clock: { seconds: 120 } });

function screensOf(game) {
  const playing = (parlour) => inPlay(parlour, game);
  const over = (parlour) => finished(parlour, game);
  // The easy bot's mistakes give the coach something to say.
  const reviewed = like(
    (parlour) => finished(parlour, game, 'easy'),
    ({ table }) => ({ path: `/review/${table.id}`, ready: '.costliest' }),
  );
  return {
    [`${game}-play`]: playing,
    [`${game}-hint`]: hinted(game),
    [`${game}-end`]: over,
    [`${game}-rules`]: dialog(playing, press('Rules')),
    [`${game}-position`]: dialog(playing, pressKey('p')),
    [`${game}-lesson`]: page(`/learn/${game}`, '.coach'),
    [`${game}-replay`]: like(over, ({ table }) => ({
      path: `/replay/${table.id}`,
      act: scrubToTheMiddle,
      ready: '.scrubber',
    })),
    [`${game}-review`]: reviewed,
    [`${game}-try-again`]: like(reviewed, { act: tryAgain, ready: '.note-practice' }),
    [`${game}-tv`]: onTv(playing, '.tv-latecomers svg'),
  };
}

const inReplay = (button, ready) =>
  like(summit, ({ table }) => ({ path: `/replay/${table.id}`, act: press(button), ready }));

const bench = (game) => page(`/workshop/${game}`, '.ws-stage');

/** A few changes to the track, which the lab then measures. */
async function measureAChange(page) {
  const track = page.getByRole('slider');
  for (const key of ['ArrowUp', '3', 'ArrowUp', 'ArrowLeft', ...'+++++++++'])
    await track.press(key);
  await page.getByRole('textbox').fill('Friday night');
  if (await page.locator('.ws-notes').isHidden()) await press('Lab')(page);
  await page.getByRole('radio', { name: '200', exact: true }).check();
  await press('Measure')(page);
}

export const SCREENS = {
  home,
  'home-again': like(regular, { path: '/', ready: '.ticket' }),
  settings: dialog(home, press('Settings')),
  lobby: smallLobby,
  'lobby-teams': teamLobby,
  'lobby-full': fullLobby,
  'lobby-position': lobbyFromPosition,
  'lobby-invited': like(smallLobby, { guest: undefined, ready: '.lobby-join' }),
  'lobby-bots': dialog(smallLobby, press('Add a bot')),
  'lobby-tv': onTv(teamLobby, '.tv-invite svg'),
  'lobby-edition': editionLobby,
  'lobby-editions': like(editionLobby, { act: press('Change'), ready: '.edition-offers' }),
  print: like(editionLobby, { act: press('Rules', 'Print'), ready: '.print-choices' }),
  'lobby-edition-tv': onTv(editionLobby, '.edition-on-tv'),
  join: page('/join', '.code-field'),
  'join-tv': page('/tv', '.code-keys'),
  ...Object.assign({}, ...Object.keys(GAMES).map(screensOf)),
  sandbox,
  'sandbox-hand': dialog(sandbox, press(/^Hand/)),
  'sandbox-play': like(sandbox, { act: press('Try it'), ready: '.tr-held' }),
  interrogation: (parlour) => inPlay(parlour, 'gangsters-dilemma', MOMENTS.interrogation),
  'interrogation-hint': hinted('gangsters-dilemma', MOMENTS.interrogation),
  curtain: sharedDevice,
  chat,
  menu: dialog(onTheClock, press('Table menu')),
  keys: dialog(city, pressKey('?')),
  'another-game': dialog(summit, press('Another game')),
  'end-tv': onTv(summit, '.tv-result'),
  'dice-proof': inReplay(/^Dice/, '.proof'),
  'replay-menu': inReplay('More', '.replay-menu'),
  'play-from-here': inReplay('Play from here', '.replay-ways'),
  luck: dialog(summit, press('Luck')),
  'watch-a-record': page('/replay', 'h1'),
  'my-games': like(regular, { path: '/me', ready: '.accuracy[aria-busy=false]' }),
  'my-games-empty': page('/me', '.me-empty'),
  workshop: page('/workshop', '.ws-doorway'),
  ...Object.fromEntries(Object.keys(GAMES).map((game) => [`workshop-${game}`, bench(game)])),
  'workshop-character': dialog(bench('team-race'), press('Characters', 'Dash', 'You move: more')),
  'workshop-lab': like(bench('team-race'), { act: measureAChange, ready: '.ws-findings' }),
  'device-link': deviceLink,
  'dead-end': page('/nowhere', '.dead-end'),
};
