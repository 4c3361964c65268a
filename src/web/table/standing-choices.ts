import type { Options, OptionValue } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { StandingSettings } from '../../ui/board.ts';
import { Preference } from '../../ui/preference.ts';
import { api } from '../api.ts';
import { showProblem } from '../frame/problems.ts';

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

/** The viewer's standing answers at one table. A change shows at once, and is undone if it fails. */
export class StandingChoices {
  private readonly show: (standing: StandingSettings | undefined) => void;
  private table: Snapshot | undefined;
  private confirmed: Options | undefined;
  private unconfirmed: readonly Options[] = [];
  /** One request at a time, so that the last tap wins. */
  private requests = Promise.resolve();
  private isNewTable = false;

  constructor(show: (standing: StandingSettings | undefined) => void) {
    this.show = show;
  }

  /** A table that this page has seen as a lobby gets the remembered settings, once it has a seat. */
  onTable(snapshot: Snapshot): void {
    if (!this.table) this.isNewTable = !snapshot.started;
    this.table = snapshot;
    const { game, standing } = snapshot;
    this.confirm(standing);
    if (!this.isNewTable || !standing) return;

    this.isNewTable = false;
    const differing = Object.entries(recall(game)).filter(
      ([name, value]) => name in standing && value !== standing[name],
    );
    // A value from an earlier version may be refused, which is nothing to trouble the player with.
    if (differing.length > 0) this.send(Object.fromEntries(differing), () => {});
  }

  confirm(settings: Options | undefined): void {
    this.confirmed = settings;
    this.publish();
  }

  private change = (name: string, value: OptionValue): void => {
    this.send({ [name]: value }, showProblem);
    memoryOf(this.table!.game).set(JSON.stringify(this.settings()));
  };

  private send(change: Options, onFailure: (error: unknown) => void): void {
    this.unconfirmed = [...this.unconfirmed, change];
    this.publish();
    this.requests = this.requests
      .then(() => api<{ standing: Options }>('PUT', `/tables/${this.table!.id}/standing`, change))
      .then(({ standing }) => void (this.confirmed = standing), onFailure)
      .then(() => {
        this.unconfirmed = this.unconfirmed.slice(1);
        this.publish();
      });
  }

  private settings(): Options {
    return Object.assign({}, this.confirmed, ...this.unconfirmed) as Options;
  }

  private publish(): void {
    this.show(this.confirmed && { settings: this.settings(), change: this.change });
  }
}
