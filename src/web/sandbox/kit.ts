import i18next from 'i18next';
import type { Bot } from '../../engine/bot.ts';
import { LANGUAGES } from '../../engine/language.ts';
import { loadBox } from '../../games/boxes.ts';
import type { BoardModule } from '../../ui/board.ts';
import { Preference } from '../../ui/preference.ts';
import { SANDBOX_WORDS, type Sandbox } from '../../ui/sandbox.ts';
import type { ShelfItem } from '../../ui/shelf.ts';
import { deviceRandom } from '../offline/device-random.ts';
import type { TrialParts } from './trial.ts';

/** All of a game that its sandbox needs. */
export interface Kit extends TrialParts {
  readonly sandbox: Sandbox;
  readonly board: BoardModule;
  /** The set-up, as JSON. */
  readonly kept: Preference<string>;
}

async function load(item: ShelfItem): Promise<Kit> {
  const [sandbox, board, box] = await Promise.all([
    item.loadSandbox!(),
    item.load(),
    loadBox(item.id),
  ]);
  for (const language of LANGUAGES) {
    i18next.addResourceBundle(language, SANDBOX_WORDS, sandbox.words[language]);
  }
  const kept = new Preference<string>(`sandbox.${item.id}`, '');
  return {
    game: board.game,
    sandbox,
    board,
    bot: box.bots.normal as Bot,
    random: deviceRandom,
    kept,
  };
}

const loading = new Map<ShelfItem, Promise<Kit>>();

/** React needs the same promise each time that it asks. */
export function kitOf(item: ShelfItem): Promise<Kit> {
  if (!loading.has(item)) loading.set(item, load(item));
  return loading.get(item)!;
}
