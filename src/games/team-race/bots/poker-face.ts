import type { Player } from '../../../engine/play-out.ts';
import type { TeamRace, View } from '../types.ts';

/** Whether a seat has a choice here only if it holds a certain card: a Stand Firm or a Purify. */
function hangsOnCard({ stack }: View): boolean {
  const { type } = stack.at(-1)!;
  return type === 'standFirm' || type === 'clumsy';
}

/** Without the card it weighs two moves all the same, since a quick "no" would show its hand. */
export const withPokerFace = (player: Player<TeamRace>): Player<TeamRace> => ({
  choose(decision) {
    const isBluffing = decision.legal.length === 1 && hangsOnCard(decision.view());
    const [only] = decision.legal;
    return player.choose(isBluffing ? { ...decision, legal: [only!, only!] } : decision);
  },
});
