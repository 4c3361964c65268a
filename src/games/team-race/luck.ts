import { DIE_BARS, type LuckChart } from '../../engine/luck.ts';
import { CARD_KINDS, faceOf, type Card } from './cards.ts';
import type { Outcome, TeamRace } from './types.ts';

type Chart = LuckChart<TeamRace>;

const whenWaitingFor =
  (type: 'die' | 'pull', barFor: (outcome: Outcome) => number): Chart['count'] =>
  ({ stack }) => {
    const effect = stack.at(-1)!;
    if (effect.type !== type || !('seat' in effect)) return undefined;
    return { seat: effect.seat, barsFor: (outcome) => [barFor(outcome)] };
  };

export const luck: readonly Chart[] = [
  { id: 'faces', bars: DIE_BARS, count: whenWaitingFor('die', (face) => Number(face) - 1) },
  {
    id: 'cards',
    bars: CARD_KINDS.map((kind) => ({ key: `cards.${kind}.name` })),
    count: whenWaitingFor('pull', (card) => CARD_KINDS.indexOf(faceOf(card as Card).kind)),
  },
];
