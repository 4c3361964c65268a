// A second, plainer reading of the rules keeps the books from a game's entries alone.
import { expect, test } from 'vitest';
import { demandOf } from '../../src/games/gangsters-dilemma/demands.ts';
import { randomGame, TABLES } from './position.ts';

const GOODS = ['crate', 'art', 'jewel', 'gin'];

/** What the locations do to the books, given each seat's plan and answer. */
function settleCity({ players, cash }, { cop, plans, answers }) {
  cash.forEach((pile, index) => {
    const here = players.filter((_, at) => at !== cop && plans[at][0] === index + 1);
    const who = (answer) => here.filter((player) => answers[players.indexOf(player)] === answer);
    let looters = here;
    if (plans[cop].includes(index + 1)) {
      const oneRat = who('talk').length === 1 && who('silent').length > 0;
      looters = who('talk').length === 0 ? who('silent') : oneRat ? who('talk') : [];
    }
    for (const player of here) {
      if (looters.includes(player)) {
        player.cash += Math.floor(pile / looters.length);
        if (index < 4) player.loot[GOODS[index]]++;
      } else if (who('bribe').includes(player)) {
        player.cash -= 3;
        players[cop].cash += 3;
      } else {
        for (const good of GOODS) {
          players[cop].loot[good] += player.loot[good];
          player.loot[good] = 0;
        }
      }
    }
    if (looters.length > 0) cash[index] %= looters.length;
  });
}

function settleRound(books, cop, moves) {
  const [plans, answers] = [[], []];
  for (const { at, verb, words } of moves) {
    if (verb === 'visit' || verb === 'patrol') plans[at] = words.map(Number);
    if (['talk', 'silent', 'bribe'].includes(verb)) answers[at] = verb;
  }
  settleCity(books, { cop, plans, answers });

  for (const {
    at,
    verb,
    words: [word],
  } of moves) {
    const player = books.players[at];
    if (verb === 'loot' || verb === 'buy') player.loot[word]++;
    if (verb === 'sell') player.loot[word]--;
    player.cash += { buy: -3, sell: 2 }[verb] ?? 0;
    if (verb !== 'deliver') continue;
    const { loot, cash, points } = demandOf({}, word);
    for (const good of GOODS) player.loot[good] -= loot[good];
    player.cash -= cash;
    player.score += points;
  }
}

test.each(TABLES)('loot and cash change only as the rules say: %o', ({ players, compact }) => {
  for (let seed = 0; seed < 25; seed++) {
    const books = {
      players: Array.from({ length: players }, () => ({
        cash: 1,
        score: 0,
        loot: { crate: 0, art: 0, jewel: 0, gin: 1 },
      })),
      cash: Array(compact ? 5 : 6).fill(2),
    };
    let [round, cop, moves] = [1, 0, []];

    for (const { entry, match } of randomGame(players, compact, seed)) {
      const view = match.view(null);
      const amounts = view.players.flatMap(({ cash, loot }) => [cash, ...Object.values(loot)]);
      expect(Math.min(...amounts, ...view.cash)).toBeGreaterThanOrEqual(0);

      const [first, verb, ...words] = entry.split(' ');
      if (first === 'cop') cop = verb - 1;
      if (first.endsWith(':')) moves.push({ at: parseInt(first) - 1, verb, words });
      if (view.round <= round && view.phase !== 'over') continue;

      settleRound(books, cop, moves);
      if (view.phase !== 'over') books.cash = books.cash.map((pile, at) => pile + (at < 4 ? 1 : 0));
      expect({ players: view.players, cash: view.cash }).toEqual(books);
      [round, cop, moves] = [round + 1, (cop + 1) % players, []];
    }
    expect(Math.max(...books.players.map(({ score }) => score))).toBeGreaterThanOrEqual(21);
  }
});
