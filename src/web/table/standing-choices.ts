import type { Options, OptionValue, Seat } from '../../engine/game.ts';
import { isOverDays } from '../../table/clocks.ts';
import type { BySeat, Snapshot } from '../../table/messages.ts';
import type { StandingSettings } from '../../ui/board.ts';
import { Preference } from '../../ui/preference.ts';
import { showProblem } from '../frame/problems.ts';
import { ownSeatsIn } from './players.ts';
import { ask } from './requests.ts';

const memories = new Map<string, Preference<string>>();

/** The settings that this browser last chose in a game, as JSON. */
function memoryOf(game: string): Preference<string> {
  if (!memories.has(game)) memories.set(game, new Preference<string>(`standing.${game}`, '{}'));
  return memories.get(game)!;
}

function recall(game: string): Options {
  try {
    return { ...(JSON.parse(memoryOf(game).get()) as Options) };
  } catch {
    return {};
  }
}

/** A shared device and a game over days have defaults of their own, which a memory would undo. */
const usesMemory = (table: Snapshot): boolean =>
  Boolean(table.standing) && !isOverDays(table.clock);

/** This device's standing answers at one table. A change shows at once, and is undone if it fails. */
export class StandingChoices {
  private readonly show: (standing: BySeat<StandingSettings>) => void;
  private table: Snapshot | undefined;
  private confirmed: BySeat<Options> = {};
  private unconfirmed: readonly { seat: Seat; change: Options }[] = [];
  /** One request at a time, so that the last tap wins. */
  private requests = Promise.resolve();

  constructor(show: (standing: BySeat<StandingSettings>) => void) {
    this.show = show;
  }

  /** A game that this page sees start gets the remembered settings. */
  onTable(snapshot: Snapshot): void {
    const isStarting = snapshot.started && this.table?.started === false;
    this.table = snapshot;
    const { standing, standingBySeat = {} } = snapshot;
    this.confirmed = standing ? { [ownSeatsIn(snapshot)[0]!]: standing } : standingBySeat;
    this.publish();
    if (!isStarting || !usesMemory(snapshot)) return;

    const differing = Object.entries(recall(snapshot.game)).filter(
      ([name, value]) => name in standing! && value !== standing![name],
    );
    if (differing.length === 0) return;
    // A value from an earlier version may be refused, which is nothing to trouble the player with.
    this.send(ownSeatsIn(snapshot)[0]!, Object.fromEntries(differing), () => {});
  }

  confirm(seat: Seat, settings: Options): void {
    this.confirmed = { ...this.confirmed, [seat]: settings };
    this.publish();
  }

  private change(seat: Seat, name: string, value: OptionValue): void {
    const table = this.table!;
    this.send(seat, { [name]: value }, showProblem);
    if (usesMemory(table)) memoryOf(table.game).set(JSON.stringify(this.settingsOf(seat)));
  }

  private send(seat: Seat, change: Options, onFailure: (error: unknown) => void): void {
    this.unconfirmed = [...this.unconfirmed, { seat, change }];
    this.publish();
    this.requests = this.requests
      .then(() => ask(this.table!.id, 'changeSettings', change, seat))
      .then((all) => this.confirm(seat, all), onFailure)
      .then(() => {
        this.unconfirmed = this.unconfirmed.slice(1);
        this.publish();
      });
  }

  private settingsOf(seat: Seat): Options {
    const changes = this.unconfirmed.flatMap((sent) => (sent.seat === seat ? [sent.change] : []));
    return Object.assign({}, this.confirmed[seat], ...changes) as Options;
  }

  private publish(): void {
    const seats = Object.keys(this.confirmed).map(Number);
    const standingOf = (seat: Seat): StandingSettings => ({
      settings: this.settingsOf(seat),
      change: (name, value) => this.change(seat, name, value),
    });
    this.show(Object.fromEntries(seats.map((seat) => [seat, standingOf(seat)])));
  }
}
