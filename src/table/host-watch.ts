import type { Seat } from '../engine/game.ts';
import type { Audience } from './audience.ts';
import type { PlayedTable } from './bot-players.ts';
import { awaitedSeats } from './due.ts';
import type { TableServices } from './services.ts';
import { isOver, personAt, type Situation } from './situation.ts';

export const HOST_GRACE_MS = 60_000;

/** Whether the table waits for something that only a host could do anything about. */
function needsHost(situation: Situation, present: readonly Seat[]): boolean {
  const { lobby, match, next, clocks } = situation;
  if (next || isOver(situation)) return false;
  if (!match) return lobby.hostMovesOn === true;
  if (clocks.pausedAt !== undefined) return true;
  // A clock will see to an absent player, and over days everyone is mostly away.
  return !lobby.clock && awaitedSeats(situation).some((seat) => !present.includes(seat));
}

function successorAt(situation: Situation, present: readonly Seat[]): string | undefined {
  const seat = present.find((other) => !situation.absences.has(other));
  return seat && needsHost(situation, present) ? personAt(situation, seat)!.guest.id : undefined;
}

/** Passes the host's role on, once someone has waited a while for a host who is not there. */
export class HostWatch {
  private readonly live: PlayedTable;
  private readonly audience: Audience;
  private readonly services: TableServices;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(live: PlayedTable, audience: Audience, services: TableServices) {
    this.live = live;
    this.audience = audience;
    this.services = services;
  }

  /** To be called after any change to the table, or to who is present. */
  review(): void {
    if (!this.successor()) return this.stop();
    this.timer ??= setTimeout(() => this.passOn(), this.services.hostGraceMs ?? HOST_GRACE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private successor(): string | undefined {
    const { situation } = this.live.table;
    if (this.audience.isLooking(situation.lobby.host)) return undefined;
    return successorAt(situation, this.audience.present());
  }

  private passOn(): void {
    this.stop();
    this.live
      .change(() => {
        const guest = this.successor();
        return guest === undefined ? undefined : { type: 'host', guest };
      })
      .catch((error: unknown) => {
        this.services.report(error);
        this.review();
      });
  }
}
