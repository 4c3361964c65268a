// A spell of play, in which nothing but moves reaches the server.
import { pick } from '../../../dist/engine/random.js';
import { seededRandom } from '../../../dist/engine/seeded-random.js';
import { cpuMicroseconds } from '../../figures.js';

/** A spell ends early once this share of its games is over, so that they can be replaced. */
const MOST_FINISHED = 0.1;

const arrivals = seededRandom('arrivals');
/** The gaps between the arrivals of a Poisson process. */
const gapMs = (rate) => (-1000 / rate) * Math.log((arrivals(2 ** 30) + 1) / 2 ** 30);

/**
 * Plays for `seconds`, or `movesEach` at every table. Without a `rate`, a table moves again as soon
 * as both its players have heard. Players who `neverStop` roll until they bust, for ever.
 */
export function playSpell(group, { seconds = Infinity, movesEach = Infinity, rate, neverStop }) {
  const playing = group.tables.filter(({ turn }) => turn);
  const [started, cpuBefore, bytesBefore] = [performance.now(), cpuMicroseconds(), group.bytes()];
  const deadline = started + seconds * 1000;
  const mostFinished = seconds === Infinity ? Infinity : playing.length * MOST_FINISHED;
  const latencies = { mover: [], opponent: [] };
  // At a given rate: the tables with no move under way, and the times of moves that found none.
  const [resting, overdue] = [[], []];
  let [moves, underWay, finished] = [0, 0, 0];
  let isPacing = rate !== undefined;

  const isOpen = () => finished < mostFinished && performance.now() < deadline;

  function move(table, sentAt = performance.now()) {
    const { player, legal } = table.turn;
    const choices = neverStop ? legal.filter((choice) => choice !== 'stop') : legal;
    table.sentAt = sentAt;
    table.unheard = 2;
    underWay++;
    table.client.send(player, pick(choices, table.random));
  }

  function carryOn(table) {
    if (!table.turn) finished++;
    else if (overdue.length > 0) move(table, overdue.shift());
    else if (rate) resting.push(table);
    else if (table.played < movesEach && isOpen()) move(table);
  }

  return new Promise((resolve) => {
    function endIfQuiet() {
      if (underWay > 0 || isPacing) return;
      resolve({
        moves,
        seconds: (performance.now() - started) / 1000,
        loadCpu: cpuMicroseconds() - cpuBefore,
        bytes: group.bytes() - bytesBefore,
        latencies,
      });
    }

    function pace(due) {
      for (; due <= performance.now(); due += gapMs(rate)) {
        if (resting.length > 0) move(resting.shift());
        else overdue.push(performance.now());
      }
      isPacing = isOpen();
      if (isPacing) setTimeout(pace, 1, due);
      else endIfQuiet();
    }

    group.onHeard = (table, player) => {
      if (table.unheard === 0) throw new Error('A player heard of a move that nobody made.');
      if (rate) {
        const who = player === table.turn.player ? 'mover' : 'opponent';
        latencies[who].push(performance.now() - table.sentAt);
      }
      if (--table.unheard > 0) return;
      moves++;
      underWay--;
      table.played++;
      table.turn = table.client.turn();
      carryOn(table);
      endIfQuiet();
    };

    for (const table of playing) {
      table.played = 0;
      if (rate) resting.push(table);
      else move(table);
    }
    if (rate) pace(started);
  });
}
