import { scoringBot, type Scoring } from './scoring-bot.ts';

/** Michael Keller's Rule of 28. */
export const ruleOf28 = scoringBot({
  progressWeights: [6, 5, 4, 3, 2, 1],
  moveWeights: [1, 2, 3, 4, 5, 6],
  modifiers: { odd: 2, even: -2, high: 4, low: 4 },
  runnerCost: 6,
  threshold: 28,
});

/** The same rule with the weights that Glenn and Aloi found for solitaire. */
export const GLENN_ALOI: Scoring = {
  progressWeights: [7, 7, 3, 2, 2, 1],
  moveWeights: [7, 0, 2, 0, 4, 3],
  modifiers: { odd: 7, even: 1, high: 6, low: 5 },
  runnerCost: 6,
  threshold: 29,
};

export const glennAloi = scoringBot(GLENN_ALOI);
