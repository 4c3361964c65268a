import type { GameLab } from '../../engine/game-lab.ts';
import type { Player } from '../../engine/play-out.ts';
import { seededRandom } from '../../engine/seeded-random.ts';
import { sidesOf } from '../../engine/sides.ts';
import { seating } from '../simulate.ts';
import { noteIn } from './count.ts';
import { ID } from './ids.ts';
import type { Plan } from './plan.ts';
import type { Counts } from './tally.ts';
import { watchGame } from './watch.ts';

/**
 * Characters against blanks. For each place in a team, one team by lot keeps its character, and its
 * rivals get a blank of that role. Then the teams move round the table, a game each time, while the
 * dice and the bots stay with the seats. A character that is worth nothing wins its even share.
 */
export async function playTrial(
  lab: GameLab,
  { setup, seed: studySeed }: Plan,
  bots: readonly Player[],
  index: number,
): Promise<Counts> {
  const { game } = lab.box;
  const casting = lab.casting!;
  const seed = `${studySeed}/trial/${index}`;
  const random = seededRandom(`${seed}/cast`);
  const teams = sidesOf(game, setup).length;
  const drawn = casting.draw(setup, random);
  const onTrial = Array.from({ length: setup.players / teams }, (_, place) => {
    const team = random(teams);
    return { id: drawn[place * teams + team]!, team };
  });
  const players = seating(game, setup, index).map((bot) => bots[bot]!);

  const counts: Counts = new Map();
  const note = noteIn(counts);
  for (let swap = 0; swap < teams; swap++) {
    const sideOf = (team: number): number => (team + swap) % teams;
    const cast = players.map((_, at) => {
      const { id, team } = onTrial[Math.floor(at / teams)]!;
      return { id, isBlank: sideOf(team) !== at % teams };
    });
    const state = casting.start(setup, cast);
    const { winningSide } = await watchGame(lab, { setup, players, seed, state });
    // Without all of its games, a trial would favour a seat.
    if (winningSide === undefined) return new Map();
    for (const { id, team } of onTrial) note(ID.worth(id), Number(sideOf(team) === winningSide), 1);
  }
  return counts;
}
