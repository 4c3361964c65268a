import { findGame } from '../games/list.ts';
import { think, type Answer, type Question } from '../table/thinking.ts';
import { secureRandom } from './secure-random.ts';

export default (question: Question): Promise<Answer> =>
  think(findGame(question.game), question, secureRandom);
