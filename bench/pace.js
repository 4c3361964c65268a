// How often one person is interrupted at Team Race, and how long a game with five bots lasts.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { pick } from '../dist/engine/random.js';
import { seededRandom } from '../dist/engine/seeded-random.js';
import { defaultOptions, readSetup } from '../dist/engine/setup.js';
import { teamRaceBox } from '../dist/games/team-race/box.js';

const GAMES = 600;
const PLAYERS = 6;
const DECISION_MS = 4000;

const { game, bots, standing } = teamRaceBox;
const settings = defaultOptions({ options: standing.settings });

/** The person decides as `normal` does, with the default standing answers. */
function playGame(index, { cue, thinkingMs }) {
  const random = seededRandom(`pace/${index}`);
  const person = (index % PLAYERS) + 1;
  const state = game.setup(readSetup(game, { players: PLAYERS }));
  const events = [];
  const count = { decisions: 0, putByRules: 0, interruptions: 0, pauses: 0, tablePauses: 0 };
  let ms = 0;

  for (let next = game.next(state); next.type !== 'over'; next = game.next(state)) {
    if (next.type === 'chance') {
      game.resolve(state, pick(next.bag, random), events);
      continue;
    }
    const [seat] = next.seats;
    const [legal, view] = [game.legal(state, seat), game.view(state, seat)];
    const answer = (isAlone) => standing.answer({ seat, legal, view, settings, isAlone });
    const isPaused = answer(false)?.when === 'after-pause';
    const given = seat === person ? answer(true) : undefined;
    count.tablePauses += Number(isPaused);
    if (seat === person) {
      const isOutOfTurn = view.active !== person;
      count.putByRules += Number(isOutOfTurn);
      count.interruptions += Number(isOutOfTurn && !given);
      count.decisions += Number(!given);
      count.pauses += Number(isPaused);
    } else {
      ms += thinkingMs(view);
    }
    const move = given?.move ?? bots.normal.choose({ seat, legal, view: () => view, random });
    game.act(state, seat, move, events);
  }
  for (const event of events) ms += cue(event).ms;
  return { minutes: (ms + count.decisions * DECISION_MS) / 60_000, ...count };
}

/** @type {() => Promise<Record<string, { mean: number, median: number, p90: number }>>} */
export async function benchPace() {
  // A board's code is built only for the browser.
  const source = new URL('../src/games/team-race/board/timing.ts', import.meta.url);
  const { module: timing } = await runnerImport(fileURLToPath(source));
  const games = Array.from({ length: GAMES }, (_, index) => playGame(index, timing));
  return Object.fromEntries(
    Object.keys(games[0]).map((figure) => {
      const values = games.map((played) => played[figure]).sort((a, b) => a - b);
      const mean = values.reduce((sum, value) => sum + value) / GAMES;
      return [figure, { mean, median: values[GAMES / 2], p90: values[GAMES * 0.9] }];
    }),
  );
}

const LABELS = {
  minutes: 'Minutes',
  decisions: 'Decisions by the person',
  putByRules: 'Questions out of turn, by the rules',
  interruptions: '… that reach the person, among bots',
  pauses: 'Pauses for one seat, among people',
  tablePauses: 'Pauses at a table of six people',
};

/** @type {(result: Awaited<ReturnType<typeof benchPace>>) => string} */
export function describePace(result) {
  const row = (label, cells) => label.padEnd(38) + cells.map((cell) => cell.padStart(8)).join('');
  const figuresOf = (name) => Object.values(result[name]).map((value) => value.toFixed(1));
  const rows = Object.entries(LABELS).map(([name, label]) => row(label, figuresOf(name)));
  return [row('A game', ['mean', 'median', '90%']), ...rows].join('\n');
}
