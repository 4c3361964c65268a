import { dueAt } from './due.ts';
import type { TableEntry } from './entries.ts';
import { listingOf, type Listing } from './listing.ts';
import type { Filing, TableServices } from './services.ts';
import { askedAt, type Situation } from './situation.ts';
import { standingAt } from './standing.ts';
import type { Table } from './table.ts';

const areSame = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const isSameListing = (a: Listing, b: Listing): boolean =>
  areSame(a.awaited, b.awaited) && JSON.stringify(a) === JSON.stringify(b);

/** Works out what to store beside a change, and announces a table's listing when it is new. */
export class Filer {
  listing: Listing;
  private readonly table: Table;
  private readonly services: TableServices;

  constructor(table: Table, services: TableServices) {
    this.table = table;
    this.services = services;
    this.listing = listingOf(table.situation);
  }

  filingFor(after: Situation): Filing {
    const listing = listingOf(after);
    return {
      dueAt: dueAt(after),
      listing: isSameListing(listing, this.listing) ? undefined : listing,
    };
  }

  /** An entry with its filing. Most moves leave the turn where it was, and need only the entry. */
  changeFor(entry: TableEntry, after: Situation): Filing & { entry: TableEntry } {
    const isRoutine =
      entry.type === 'move' &&
      !standingAt(after) &&
      !after.lobby.clock &&
      areSame(askedAt(this.table.situation), askedAt(after));
    const filing: Filing = isRoutine ? { dueAt: dueAt(after) } : this.filingFor(after);
    return { entry, dueAt: filing.dueAt, listing: filing.listing, isDueAsBefore: isRoutine };
  }

  /** To be called once a filing is stored. */
  announce(listing: Listing | undefined, isRelayed?: boolean): void {
    if (!listing) return;
    const before = this.listing;
    this.listing = listing;
    this.services.announce?.({ id: this.table.id, before, listing, isRelayed });
  }

  /** To be called once the table has taken in another process's changes. */
  catchUp(): void {
    const listing = listingOf(this.table.situation);
    if (!isSameListing(listing, this.listing)) this.announce(listing, true);
  }
}
