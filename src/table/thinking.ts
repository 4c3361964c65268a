// What a worker thread does, on the server and in a browser alike.
import type { GameBox } from '../engine/game-box.ts';
import type { Random } from '../engine/random.ts';
import { answerAsBot, type BotQuestion } from './bot-question.ts';
import { answerAsCoach, type CoachQuestion, type Hint } from './coach-question.ts';

export type Question = BotQuestion | CoachQuestion;
export type Answer = string | Hint;

export const think = async (box: GameBox, question: Question, random: Random): Promise<Answer> =>
  'bot' in question ? answerAsBot(box, question, random) : answerAsCoach(box, question);
