import { findGame } from '../games/list.ts';
import { answerAsBot, type BotQuestion } from '../table/bot-question.ts';
import { secureRandom } from './secure-random.ts';

export default (question: BotQuestion): string | Promise<string> =>
  answerAsBot(findGame(question.game), question, secureRandom);
