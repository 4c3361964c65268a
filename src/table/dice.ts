// Where a table's chance comes from. One that has no secret, and so no proof, draws from `random`.
import { fairOutcome, orderRandom, sealFor, seedOf } from '../engine/fair-dice.ts';
import type { Match } from '../engine/match.ts';
import { PROOF_VERSION, type DiceProof } from '../engine/proof.ts';
import type { Random } from '../engine/random.ts';
import { drawOrder, teamCount } from '../engine/seating.ts';
import { rotatedOrder } from './chairs.ts';
import { personIn } from './entries.ts';
import type { DiceSeal } from './messages.ts';
import { personAt, seatsAt, type Situation } from './situation.ts';

export const seedAt = ({ secret, lobby }: Situation): string | undefined =>
  secret &&
  seedOf(
    secret,
    lobby.chairs.map((chair) => personIn(chair)?.randomness ?? null),
  );

/** Draws and plays every chance outcome that is due in this match. Returns their entries. */
export function drawChance(
  situation: Situation,
  match: Match,
  random: Random,
  events?: unknown[],
): string[] {
  const { seed = seedAt(situation) } = situation;
  if (!seed) return match.drawChance(random, events);
  let { drawn } = situation;
  return match.drawWith((bag) => fairOutcome(match.game, bag, seed, drawn++), events);
}

/** For each seat, the index of its chair, if a position or the last game has settled that. */
export const settledOrder = ({ box, lobby, past }: Situation): number[] | undefined =>
  past ? [...lobby.chairs.keys()] : rotatedOrder(lobby.chairs, teamCount(box.game, lobby.setup));

export function orderOfPlay(situation: Situation, random: Random): number[] {
  const { setup } = situation.lobby;
  const seed = seedAt(situation);
  const teams = teamCount(situation.box.game, setup);
  const lots = seed ? orderRandom(seed) : random;
  return settledOrder(situation) ?? drawOrder(setup.players, teams, lots);
}

const givenAt = ({ past }: Situation): number => past?.moves.length ?? 0;

/** What anyone may know before the game is over. */
export const sealOf = (situation: Situation): DiceSeal | undefined =>
  situation.secret === undefined
    ? undefined
    : {
        hash: sealFor(situation.secret, givenAt(situation)),
        added: seatsAt(situation).filter((seat) => personAt(situation, seat)?.randomness),
      };

export function proofOf(situation: Situation): DiceProof | undefined {
  const { secret, order } = situation;
  if (secret === undefined) return undefined;
  return {
    version: PROOF_VERSION,
    hash: sealFor(secret, givenAt(situation)),
    secret,
    randomness: seatsAt(situation).map((seat) => personAt(situation, seat)?.randomness ?? null),
    ...(!settledOrder(situation) && { order: order.map((chair) => chair + 1) }),
    from: givenAt(situation),
  };
}
