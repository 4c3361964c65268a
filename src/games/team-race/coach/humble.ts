import { sum } from '../../../bots/mixing.ts';
import type { Judge } from '../bots/search/ration.ts';

/** Fitted to the results of 350 races between experts. */
const SURENESS = 0.85;

/** The net is too sure of a lead. That hardly changes which move is best, but a coach says the number. */
export const humble = (valuer: Judge): Judge => ({
  contestIn(race) {
    const contest = valuer.contestIn(race);
    const odds = contest.chances.map((chance) => chance ** SURENESS);
    const total = sum(odds);
    return { ...contest, chances: odds.map((each) => each / total) };
  },
});
