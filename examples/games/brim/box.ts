import { randomBot } from '../../bots/random.ts';
import type { GameBox } from '../../engine/game-box.ts';
import { normal } from './bots.ts';
import { catalogue } from './catalogue.ts';
import { narrate } from './narrate.ts';
import { brim } from './rules.ts';
import type { Brim } from './types.ts';

export const brimBox: GameBox<Brim> = {
  game: brim,
  bots: { random: randomBot(), normal },
  catalogue,
  narrate,
  draw: ({ jars, scores }, names) => [
    `Jars: ${jars.join(', ')}`,
    ...scores.map((score, index) => `${names[index]}: ${score}`),
  ],
};
