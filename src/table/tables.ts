import { isSame } from '../engine/editions/same.ts';
import { newSecret } from '../engine/fair-dice.ts';
import type { GameBox } from '../engine/game-box.ts';
import type { Options, Seat } from '../engine/game.ts';
import type { GameRecord } from '../engine/record.ts';
import { readSetup, type SetupRequest } from '../engine/setup.ts';
import { opening } from './advance.ts';
import type { Watcher } from './audience.ts';
import type { Hint } from './coach-question.ts';
import * as attendance from './commands/attendance.ts';
import { ownSeats } from './commands/command.ts';
import * as gathering from './commands/gathering.ts';
import { claimSeat, offerSeat } from './commands/handover.ts';
import { move } from './commands/play.ts';
import { readEdition, type EditionRequest } from './edition.ts';
import type { Clock, Guest, Lobby, Opening, Past, TableEntry } from './entries.ts';
import { nextLobby } from './evening.ts';
import { newId } from './ids.ts';
import { listingOf, summaryFor, type TableSummary } from './listing.ts';
import type { LiveTable } from './live-table.ts';
import * as lobbies from './lobby.ts';
import type { HintRequest, MoveRequest, Snapshot } from './messages.ts';
import { readPast } from './past.ts';
import { refusal } from './refusals.ts';
import type { TableServices } from './services.ts';
import { isOver, personAt, type Situation } from './situation.ts';
import { TableCache } from './table-cache.ts';
import { recordOf, snapshotFor } from './views/snapshot.ts';

/** Each is a table to load, and no evening has this many. */
const MAX_HOPS = 100;

export interface OpenRequest extends Omit<SetupRequest, 'edition'> {
  readonly game: string;
  readonly edition?: EditionRequest;
  readonly bots?: readonly string[];
  readonly standing?: boolean;
  readonly hostMovesOn?: boolean;
  readonly clock?: Clock | null;
  readonly hints?: boolean;
  /** For a game that starts from a position. Its order of play is not drawn. */
  readonly past?: Past;
  /** The host's. */
  readonly seat?: Seat;
}

/** What it leaves out stays as it is. */
export interface Reconfiguration extends Partial<Omit<SetupRequest, 'edition'>> {
  readonly edition?: EditionRequest;
  readonly clock?: Clock | null;
  readonly hints?: boolean;
  /** The kind of bot that all the seated bots become. */
  readonly level?: string;
}

type Decide = (
  situation: Situation,
  live: LiveTable,
) => TableEntry | undefined | Promise<TableEntry | undefined>;

/** Everything that can be done at a table, whether it is asked over HTTP or the socket. */
export class Tables {
  readonly cache: TableCache;
  private readonly services: TableServices;

  constructor(services: TableServices) {
    this.services = services;
    this.cache = new TableCache(services);
  }

  /** Lets bots, standing answers and clocks carry on after a restart, and lists older tables. */
  async resume(): Promise<void> {
    await this.cache.fileUnlisted();
    await this.cache.wakeDue();
  }

  async open(host: Guest, request: OpenRequest): Promise<string> {
    const { bots = [], standing, hostMovesOn, clock, hints, seat = 1 } = request;
    const box = this.services.findGame(request.game);
    const edition = await readEdition(box, request.edition ?? null, this.services.loadEditions);
    const setup = readSetup(box.game, { ...request, edition });
    const lobby = lobbies.openLobby(box, setup, host, bots, seat - 1);
    const past = request.past && readPast(box.game, setup, request.past);
    return this.create(host, box, { ...lobby, standing, hostMovesOn, clock, hints }, past);
  }

  /** A table with all that any process has stored. */
  async current(id: string): Promise<LiveTable> {
    const live = await this.cache.get(id);
    await live.refresh();
    return live;
  }

  async read(id: string, guest: Guest | undefined): Promise<Snapshot> {
    const live = await this.current(id);
    return snapshotFor(live.table, guest, this.services.now(), live.present());
  }

  async record(id: string): Promise<GameRecord> {
    return recordOf((await this.current(id)).table);
  }

  /** A guest's finished or unfinished tables, the latest change first. */
  async listFor(guest: Guest, isOver: boolean): Promise<TableSummary[]> {
    const listed = await this.services.store.listedFor(guest.id, isOver);
    return listed.map((table) => summaryFor(table, guest, this.services.now()));
  }

  /** The id of the table where this one's group is now, or one on the way to it. */
  async latest(id: string, hopsLeft = MAX_HOPS): Promise<string> {
    const { next } = (await this.current(id)).table.situation;
    return next && hopsLeft > 0 ? this.latest(next.table, hopsLeft - 1) : id;
  }

  async watch(id: string, watcher: Watcher, isLooking = true): Promise<() => void> {
    return (await this.current(id)).watch(watcher, isLooking);
  }

  async attend(id: string, watcher: Watcher, isLooking: boolean): Promise<void> {
    (await this.cache.get(id)).attend(watcher, isLooking);
  }

  async join(id: string, guest: Guest, randomness?: string): Promise<void> {
    await this.change(id, (situation) => {
      if (situation.match && lobbies.chairOf(situation.lobby, guest) >= 0) return undefined;
      return gathering.changeLobby(situation, (lobby) =>
        lobbies.addRandomness(lobbies.join(lobby, guest), guest, randomness),
      );
    });
    await this.change(id, (situation) =>
      gathering.startIfAllHaveCome(situation, this.services.random),
    );
  }

  leave(id: string, guest: Guest): Promise<void> {
    return this.changeLobby(id, (lobby) => lobbies.leave(lobby, guest));
  }

  seatLocal(id: string, guest: Guest, name: string, seat?: Seat): Promise<void> {
    return this.changeLobby(id, (lobby) => lobbies.seatLocal(lobby, guest, name, seat && seat - 1));
  }

  remove(id: string, guest: Guest, seat: Seat): Promise<void> {
    return this.change(id, (situation) => gathering.removePerson(situation, guest, seat - 1));
  }

  queue(id: string, guest: Guest, waits: boolean): Promise<void> {
    return this.change(id, (situation) => gathering.queue(situation, guest, waits));
  }

  async configure(id: string, host: Guest, { edition, ...change }: Reconfiguration): Promise<void> {
    const { box } = (await this.cache.get(id)).table.situation;
    const chosen = edition !== undefined && {
      edition: await readEdition(box, edition, this.services.loadEditions),
    };
    return this.changeAsHost(id, host, (lobby, { past }) => {
      const { clock = lobby.clock, hints = lobby.hints, level, ...request } = change;
      const wanted = { ...lobby.setup, ...request, ...chosen };
      const setup = readSetup(box.game, wanted, lobby.setup.options);
      if (past && !isSame(setup, lobby.setup)) throw refusal('fixed-position');
      return lobbies.setLevel(
        box,
        { ...lobbies.configure(box, lobby, setup), clock, hints },
        level,
      );
    });
  }

  seatBot(id: string, host: Guest, seat: Seat, bot: string | null): Promise<void> {
    return this.changeAsHost(id, host, (lobby, { box }) =>
      lobbies.seatBot(box, lobby, seat - 1, bot),
    );
  }

  swap(id: string, guest: Guest, [a, b]: readonly [Seat, Seat]): Promise<void> {
    return this.changeLobby(id, (lobby) => lobbies.swap(lobby, guest, [a - 1, b - 1]));
  }

  async start(id: string, host: Guest, randomness?: string): Promise<void> {
    if (randomness) {
      await this.changeLobby(id, (lobby) => {
        lobbies.checkHost(lobby, host);
        return lobbies.addRandomness(lobby, host, randomness);
      });
    }
    await this.change(id, (situation) => {
      lobbies.checkHost(situation.lobby, host);
      return gathering.start(situation, this.services.random);
    });
  }

  /** Returns the version that the move made, which is the same if the request is repeated. */
  async move(id: string, guest: Guest, request: MoveRequest): Promise<number> {
    const live = this.cache.ready(id) ?? (await this.cache.get(id));
    await live.change((table) => {
      const owner = personAt(table.situation, request.seat)?.guest;
      if (owner?.id !== guest.id) throw refusal('not-your-seat');
      return move(table, request, this.services.random);
    });
    return live.table.transcript.versionAfter(request.seat, request.prompt)!;
  }

  /** The coach's advice for an open prompt. It returns once its use is stored. */
  async hint(id: string, guest: Guest, request: HintRequest): Promise<Hint> {
    return (await this.cache.get(id)).coach.give(guest, request);
  }

  /** Changes some of a person's standing answers, and returns all of them. */
  async changeSettings(id: string, guest: Guest, given: Options, seat?: Seat): Promise<Options> {
    return (await this.current(id)).changeSettings(guest, given, seat);
  }

  async shown(id: string, guest: Guest, prompt: number, seat?: Seat): Promise<void> {
    (await this.cache.get(id)).shown(guest, prompt, seat);
  }

  goAway(id: string, guest: Guest): Promise<void> {
    return this.change(id, (situation) => attendance.goAway(situation, guest));
  }

  comeBack(id: string, guest: Guest): Promise<void> {
    return this.change(id, (situation) => attendance.comeBack(situation, guest));
  }

  resign(id: string, guest: Guest, seat?: Seat): Promise<void> {
    return this.change(id, (situation) => attendance.resign(situation, guest, seat));
  }

  abandon(id: string, guest: Guest, agrees: boolean): Promise<void> {
    return this.change(id, (situation) => attendance.abandon(situation, guest, agrees));
  }

  pause(id: string, host: Guest, paused: boolean): Promise<void> {
    return this.change(id, (situation) => attendance.pause(situation, host, paused));
  }

  handToBot(id: string, host: Guest, seat: Seat): Promise<void> {
    return this.change(id, (situation, live) => {
      const absent = attendance.absentGuestAt(situation, host, seat, live.present());
      return attendance.handToBot(situation, absent);
    });
  }

  /** Returns the key that takes over an absent player's seat. */
  async offerSeat(id: string, host: Guest, seat: Seat): Promise<string> {
    const key = newId(this.services.random);
    await this.change(id, (situation, live) => {
      attendance.absentGuestAt(situation, host, seat, live.present());
      return offerSeat(seat, key, this.services.now());
    });
    return key;
  }

  claimSeat(id: string, guest: Guest, key: string): Promise<void> {
    return this.change(id, (situation, live) =>
      claimSeat(situation, guest, key, this.services.now(), live.present()),
    );
  }

  /** Opens an empty lobby like this finished one, for the others to join. */
  rematch(id: string, guest: Guest): Promise<string> {
    return this.moveOn(id, guest, (situation) => {
      if (!isOver(situation)) throw refusal('not-over');
      return [situation.box, lobbies.rematchLobby(situation.box, situation.lobby, guest)];
    });
  }

  /** Takes the whole group to a new table: after the game, or for the host before it. */
  next(id: string, guest: Guest, game?: string, level?: string): Promise<string> {
    return this.moveOn(id, guest, (situation) => {
      const box = game === undefined ? situation.box : this.services.findGame(game);
      const isSwitch = !situation.match && box !== situation.box;
      if (isSwitch) lobbies.checkHost(situation.lobby, guest);
      else if (!isOver(situation)) throw refusal('not-over');
      return [box, lobbies.setLevel(box, nextLobby(situation, box, guest), level)];
    });
  }

  /** The first player to ask opens the next table. The others get its id. */
  private async moveOn(
    id: string,
    guest: Guest,
    plan: (situation: Situation) => [GameBox, Lobby],
  ): Promise<string> {
    const live = await this.cache.get(id);
    const opened: string[] = [];
    await live.change(async ({ situation }) => {
      ownSeats(situation, guest);
      if (situation.next) return undefined;
      const [box, lobby] = plan(situation);
      opened.push(await this.create(guest, box, lobby));
      return { type: 'rematch', table: opened.at(-1)!, game: box.game.id };
    });
    // A lobby that lost the race to another node's leads there, and so leaves everyone's list.
    const next = live.table.situation.next!;
    for (const lost of opened.filter((table) => table !== next.table)) {
      await this.change(lost, () => ({ type: 'rematch', ...next }));
    }
    return next.table;
  }

  private async create(guest: Guest, box: GameBox, lobby: Lobby, past?: Past): Promise<string> {
    await this.services.checkOpening?.(box.game.id, guest);
    const { store, random, hasLoadedDice, idPrefix = '' } = this.services;
    const id = idPrefix + newId(random);
    const secret = hasLoadedDice ? undefined : newSecret(random);
    const first: Opening = { type: 'lobby', lobby, secret, past };
    const listing = listingOf(opening(box, first));
    await store.create(id, box.game.id, first, listing);
    this.services.announce?.({ id, listing });
    return id;
  }

  private async change(id: string, decide: Decide): Promise<void> {
    const live = await this.cache.get(id);
    await live.change(({ situation }) => decide(situation, live));
  }

  private changeLobby(id: string, edit: (lobby: Lobby) => Lobby): Promise<void> {
    return this.change(id, (situation) => gathering.changeLobby(situation, edit));
  }

  /** A host who is changing the table will also want to say when it starts. */
  private changeAsHost(
    id: string,
    host: Guest,
    edit: (lobby: Lobby, situation: Situation) => Lobby,
  ): Promise<void> {
    return this.change(id, (situation) => {
      lobbies.checkHost(situation.lobby, host);
      return gathering.changeLobby(situation, (lobby) => ({
        ...edit(lobby, situation),
        startsItself: undefined,
      }));
    });
  }
}
