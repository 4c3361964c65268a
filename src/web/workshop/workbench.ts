import i18next from 'i18next';
import type { Edition, Editions } from '../../engine/editions/editions.ts';
import type { GameBox } from '../../engine/game-box.ts';
import type { Options } from '../../engine/game.ts';
import { LANGUAGES } from '../../engine/language.ts';
import { defaultOptions } from '../../engine/setup.ts';
import { loadBox } from '../../games/boxes.ts';
import { loadEditions } from '../../games/editions.ts';
import type { ShelfItem } from '../../ui/shelf.ts';
import { benchWordsOf, type Bench } from '../../ui/workshop/bench.ts';
import { unlessUpdating } from '../offline/server-build.ts';
import { Desk } from './desk.ts';
import { draftKey, loadDraft } from './draft.ts';
import { startLabWorker } from './lab/helper.ts';
import { Laboratory } from './lab/laboratory.ts';

/** All that the workshop has for one game. It lasts until the tab closes. */
export interface Workbench {
  readonly game: ShelfItem;
  readonly box: GameBox;
  readonly editions: Editions;
  readonly bench: Bench;
  readonly desk: Desk;
  readonly laboratory: Laboratory;
}

/** The usual options, but for any that would keep a change out of play. */
export const optionsToTry = ({ box, bench }: Workbench, edition: Edition): Options => ({
  ...defaultOptions(box.game),
  ...bench.optionsFor?.(edition),
});

async function setUp(game: ShelfItem): Promise<Workbench> {
  const { id } = game;
  const [box, editions, bench, draft] = await Promise.all([
    loadBox(id),
    loadEditions(id),
    game.loadBench!(),
    loadDraft(id),
  ]);
  for (const language of LANGUAGES) {
    i18next.addResourceBundle(language, benchWordsOf(id), bench.words[language]);
  }
  const desk = new Desk(editions, draft);
  addEventListener('storage', ({ key }) => {
    if (key === draftKey(id)) void loadDraft(id).then((saved) => saved && desk.follow(saved));
  });
  const laboratory = new Laboratory(id, () =>
    Array.from({ length: navigator.hardwareConcurrency || 1 }, startLabWorker),
  );
  return { game, box, editions, bench, desk, laboratory };
}

const workbenches = new Map<string, Promise<Workbench | void>>();

/** The same promise each time. It gives nothing if the code can't be fetched. */
export function workbenchOf(game: ShelfItem): Promise<Workbench | void> {
  if (!workbenches.has(game.id)) workbenches.set(game.id, setUp(game).catch(unlessUpdating));
  return workbenches.get(game.id)!;
}
