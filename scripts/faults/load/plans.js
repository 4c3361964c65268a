// What each table plays, and who is at it. It follows from the seed and the table's number.
import { answerAsBot } from '../../../dist/table/bot-question.js';
import { formatEntry, Match } from '../../../dist/engine/match.js';
import { pick } from '../../../dist/engine/random.js';
import { seededRandom } from '../../../dist/engine/seeded-random.js';
import { readSetup } from '../../../dist/engine/setup.js';
import { GAMES } from '../../../dist/games/list.js';
import { STAND_IN } from '../../../dist/table/due.js';
import { between } from '../waiting.js';

const KINDS = ['with bots', 'with a clock', 'people only', 'with bots', 'one person'];
const BOTS = ['random', 'random', 'easy', 'normal'];
const MAX_PLAYERS = 6;

const ENDGAME_DECISIONS = 4;
const ENDGAME_TRIALS = 24;

function setupFor({ game }, random) {
  const drawn = Object.entries(game.options).map(([name, values]) => [name, pick(values, random)]);
  const options = Object.fromEntries(drawn);
  const fits = (players) => !game.lacks?.({ players, options });
  const sizes = game.playerCounts(options).filter((size) => size > 1 && size <= MAX_PLAYERS);
  if (!sizes.some(fits)) return setupFor({ game }, random);
  return { game: game.id, players: pick(sizes.filter(fits), random), options };
}

/** Games and kinds take turns, so that a few tables already have them all. */
export function tablePlan(seed, number) {
  const random = seededRandom(`${seed} table ${number}`);
  const [box, kind] = [GAMES[number % GAMES.length], KINDS[number % KINDS.length]];
  const setup = setupFor(box, random);
  const others = setup.players - 1;
  const botCount = {
    'with bots': between(1, Math.max(1, others - 1), random),
    'one person': others,
  };
  const bots = Array.from({ length: botCount[kind] ?? 0 }, () => pick(BOTS, random));
  // Clocks allow for playing back the moves that a table makes itself, which would be slow.
  const extras =
    kind === 'with a clock'
      ? { clock: { seconds: between(1, 3, random) } }
      : { standing: kind !== 'people only' };
  return {
    request: { ...setup, bots, ...extras },
    people: setup.players - bots.length,
    spectators: random(2),
    silentAfter: extras.clock && between(0, 12, random),
    random,
  };
}

function endsSoon(box, position, random) {
  const match = position.clone();
  for (let left = ENDGAME_DECISIONS; left > 0 && !match.result().over; left--) {
    const [seat] = match.asked();
    const question = { bot: STAND_IN, seat, view: match.view(seat), legal: match.legal(seat) };
    match.decide(seat, answerAsBot(box, question, random));
    match.drawChance(random);
  }
  return match.result().over;
}

/** A random game up to its last decision, if bots are all but sure to end it from there. */
function findEndgame(box, random) {
  const setup = setupFor(box, random);
  const match = Match.start(box.game, readSetup(box.game, setup));
  const moves = match.drawChance(random);
  let last;
  while (!match.result().over) {
    const [seat] = match.asked();
    const move = pick(match.legal(seat), random);
    last = { seat, position: match.clone(), length: moves.length };
    match.decide(seat, move);
    moves.push(formatEntry(seat, move), ...match.drawChance(random));
  }
  const trials = Array.from({ length: ENDGAME_TRIALS });
  if (!trials.every(() => endsSoon(box, last.position, random))) return findEndgame(box, random);
  return { ...setup, moves: moves.slice(0, last.length), seat: last.seat };
}

/** For tables that nobody opens. With nobody there each decision takes its whole clock. */
export function desertedPlans(seed) {
  const endgames = GAMES.map((box) => findEndgame(box, seededRandom(`${seed} ${box.game.id}`)));
  return (number) => {
    const random = seededRandom(`${seed} deserted ${number}`);
    const endgame = endgames[number % endgames.length];
    const bots = Array(endgame.players - 1).fill(STAND_IN);
    const request = { ...endgame, bots, clock: { seconds: between(1, 4, random) } };
    return { request, people: 1, spectators: 0, isDeserted: true, random };
  };
}
