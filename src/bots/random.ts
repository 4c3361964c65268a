import type { Bot } from '../engine/bot.ts';
import type { GameTypes } from '../engine/game.ts';
import { pick } from '../engine/random.ts';

export const randomBot = <T extends GameTypes>(): Bot<T> => ({
  choose: ({ legal, random }) => pick(legal, random),
});
