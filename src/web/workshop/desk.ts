import type { Edition, Editions } from '../../engine/editions/editions.ts';
import { isSame } from '../../engine/editions/same.ts';
import { saveDraft } from './draft.ts';
import { changed, historyOf, redone, undone, type History } from './history.ts';
import { Store } from './store.ts';

interface DeskState extends History<Edition> {
  /** Set while storage refuses the draft. */
  readonly isUnsaved?: boolean;
}

function named(edition: Edition, name: string | undefined): Edition {
  const next = { ...edition, name };
  if (name === undefined) delete next.name;
  return next;
}

/** One game's draft and its undo. The draft is always an edition that a table would take. */
export class Desk extends Store<DeskState> {
  private readonly editions: Editions;

  constructor(editions: Editions, draft = editions.original) {
    super(historyOf(draft));
    this.editions = editions;
  }

  /** Takes another edition as it is. It refuses with an `EditionError`, and then changes nothing. */
  open = (edition: Edition, gesture?: string): void => {
    const next = this.editions.read(edition);
    if (!isSame(next, this.get().present)) this.save(changed(this.get(), next, gesture));
  };

  /** A shipped edition that is edited is no longer that edition, so it loses its name. */
  edit = (edition: Edition, gesture?: string): void => {
    const { present } = this.get();
    if (isSame(edition, present)) return;
    const wasShipped = Object.values(this.editions.shipped).some((ours) => isSame(ours, present));
    this.open(wasShipped ? named(edition, undefined) : edition, gesture);
  };

  rename = (name: string | undefined): void => this.open(named(this.get().present, name), 'name');

  undo = (): void => this.save(undone(this.get()));

  redo = (): void => this.save(redone(this.get()));

  /** Follows what another tab has saved. Undo brings this tab's own back. */
  follow(draft: Edition): void {
    if (!isSame(draft, this.get().present)) this.set(changed(this.get(), draft, 'other tab'));
  }

  private save(history: History<Edition>): void {
    if (history === this.get()) return;
    this.set({ ...history, isUnsaved: !saveDraft(this.editions.game, history.present) });
  }
}
