import { expect, test } from 'vitest';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import * as choosing from '../../src/games/team-race/board/choosing.ts';
import { nextTouch } from '../../src/games/team-race/board/next-touch.ts';
import { sorted } from '../../src/games/team-race/cards.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { randomGame } from './random-game.ts';

/** Presses what is pointed at, which must be on the screen. */
function press(choices, hand, picks, { card, way, amount, target, move, isBack }) {
  const hasPicked = picks.cards.length > 0 || picks.way !== undefined;
  const showsBack = choices.otherwise?.verb === 'roll' && hasPicked;
  const showsAmounts = choices.amounts.length > 1;
  const buttons = showsBack ? choices.finals : [...choices.finals, choices.otherwise];
  if (move && buttons.includes(move)) return { move };
  if (isBack && showsBack) return { picks: choosing.steppedBack(picks) };
  if (hand[card] && !showsAmounts) return choosing.touchCard(choices, picks, card, hand[card]);
  if (choices.otherWays.has(way)) return choosing.touchWay(choices, picks, way);
  if (choices.amounts.includes(amount) && showsAmounts) return { picks: { ...picks, amount } };
  if (choices.targets.has(target)) return choosing.touchTarget(choices, picks, target);
}

/** The picks on the way to a move, and the move that is made in the end. */
function follow(legal, hand, from, wanted) {
  const trail = [from];
  while (trail.length < 12) {
    const picks = trail.at(-1);
    const choices = choosing.choicesIn(legal, hand, picks);
    const touch = press(choices, hand, picks, nextTouch(choices, hand, picks, wanted));
    if (!touch?.picks) return { trail, made: touch?.move };
    trail.push(touch.picks);
  }
  return { trail };
}

test('the pointer leads to any legal move, even from halfway to another', () => {
  const random = seededRandom('touches');
  const lost = [];
  let followed = 0;
  for (let seed = 0; seed < 12; seed++) {
    for (const { match, seat } of randomGame({ players: 8 }, seed, 600)) {
      if (!seat) continue;
      const legal = teamRace.legal(match.state, seat);
      const hand = sorted(match.state.racers[seat - 1].hand);
      const detour = follow(legal, hand, choosing.NO_PICKS, pick(legal, random)).trail;
      for (const from of detour) {
        const wanted = pick(legal, random);
        const { made, trail } = follow(legal, hand, from, wanted);
        if (made !== wanted) lost.push({ wanted: teamRace.moves.format(wanted), hand, trail });
        followed++;
      }
    }
  }
  expect(followed).toBeGreaterThan(3000);
  expect(lost.slice(0, 3)).toEqual([]);
});
