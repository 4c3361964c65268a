import type { GameBox } from '../engine/game-box.ts';
import type { Options, Seat } from '../engine/game.ts';
import { pick, type Random } from '../engine/random.ts';
import type { GameRecord } from '../engine/record.ts';
import { readSetup, type SetupRequest } from '../engine/setup.ts';
import { changeLobby, move, start, type Command } from './commands.ts';
import type { Guest, Lobby } from './entries.ts';
import type { LiveTable, Watcher } from './live-table.ts';
import {
  chairOf,
  checkHost,
  configure,
  join,
  leave,
  openLobby,
  rematchLobby,
  seatBot,
  swap,
} from './lobby.ts';
import type { MoveRequest, Snapshot } from './messages.ts';
import { refusal } from './refusals.ts';
import type { TableServices } from './services.ts';
import { TableCache } from './table-cache.ts';
import type { Table } from './table.ts';
import { recordOf, snapshotFor, viewerOf } from './views.ts';

// 22 of these 32 characters make 110 bits, which can't be guessed. None looks like another.
const ID_CHARACTERS = [...'23456789abcdefghijkmnpqrstuvwxyz'];
const ID_LENGTH = 22;

const newId = (random: Random): string =>
  Array.from({ length: ID_LENGTH }, () => pick(ID_CHARACTERS, random)).join('');

export interface OpenRequest extends SetupRequest {
  readonly game: string;
  readonly bots?: readonly string[];
  readonly standing?: boolean;
}

/** Everything that can be done at a table, whether it is asked over HTTP or the socket. */
export class Tables {
  readonly cache: TableCache;
  private readonly services: TableServices;

  constructor(services: TableServices) {
    this.services = services;
    this.cache = new TableCache(services);
  }

  /** Lets bots and standing answers carry on after a restart. */
  async resume(): Promise<void> {
    for (const id of await this.services.store.withMovesDue()) {
      await this.cache.get(id).catch((error: unknown) => this.services.report(error));
    }
  }

  async open(host: Guest, request: OpenRequest): Promise<string> {
    const box = this.services.findGame(request.game);
    const lobby = openLobby(box, readSetup(box.game, request), host, request.bots ?? []);
    return this.create(box, { ...lobby, standing: request.standing });
  }

  async read(id: string, guest: Guest | undefined): Promise<Snapshot> {
    const { table } = await this.current(id);
    return snapshotFor(table, viewerOf(table, guest));
  }

  async record(id: string): Promise<GameRecord> {
    return recordOf((await this.current(id)).table);
  }

  async watch(id: string, watcher: Watcher): Promise<() => void> {
    return (await this.current(id)).watch(watcher);
  }

  async join(id: string, guest: Guest): Promise<void> {
    await this.change(id, (table) => {
      const isPlaying = table.match && chairOf(table.lobby, guest) >= 0;
      return isPlaying ? undefined : changeLobby(table, (lobby) => join(lobby, guest));
    });
  }

  async leave(id: string, guest: Guest): Promise<void> {
    await this.change(id, (table) => changeLobby(table, (lobby) => leave(lobby, guest)));
  }

  /** What the request leaves out stays as it is. */
  configure(id: string, host: Guest, request: Partial<SetupRequest>): Promise<void> {
    return this.changeAsHost(id, host, ({ box, lobby }) =>
      configure(
        box,
        lobby,
        readSetup(box.game, { ...lobby.setup, ...request }, lobby.setup.options),
      ),
    );
  }

  seatBot(id: string, host: Guest, seat: number, bot: string | null): Promise<void> {
    return this.changeAsHost(id, host, ({ box, lobby }) => seatBot(box, lobby, seat - 1, bot));
  }

  async swap(id: string, guest: Guest, [a, b]: readonly [Seat, Seat]): Promise<void> {
    await this.change(id, (table) =>
      changeLobby(table, (lobby) => swap(lobby, guest, [a - 1, b - 1])),
    );
  }

  async start(id: string, guest: Guest): Promise<void> {
    await this.change(id, (table) => start(table, guest, this.services.random));
  }

  /** Returns the version that the move made, which is the same if the request is repeated. */
  async move(id: string, guest: Guest, request: MoveRequest): Promise<number> {
    const table = await this.change(id, (table) => {
      if (viewerOf(table, guest) !== request.seat) throw refusal('not-your-seat');
      return move(table, request, this.services.random);
    });
    return table.answerTo(request.seat, request.prompt)!.version;
  }

  /** Changes some of a guest's standing answers, and returns all of them. */
  async changeSettings(id: string, guest: Guest, given: Options): Promise<Options> {
    return (await this.current(id)).changeSettings(guest, given);
  }

  async shown(id: string, guest: Guest, prompt: number): Promise<void> {
    (await this.cache.get(id)).shown(guest, prompt);
  }

  /** The first player to ask opens a lobby with the same set-up and bots. The others get its id. */
  async rematch(id: string, guest: Guest): Promise<string> {
    const table = await this.change(id, async ({ box, lobby, over, rematch }) => {
      if (chairOf(lobby, guest) < 0) throw refusal('not-seated');
      if (!over) throw refusal('not-over');
      if (rematch) return undefined;
      const next = await this.create(box, rematchLobby(box, lobby, guest));
      return { entry: { type: 'rematch', table: next }, moveIsDue: false };
    });
    return table.rematch!;
  }

  private async create(box: GameBox, lobby: Lobby): Promise<string> {
    const id = newId(this.services.random);
    await this.services.store.create(id, box.game.id, { type: 'lobby', lobby });
    return id;
  }

  private async current(id: string): Promise<LiveTable> {
    const live = await this.cache.get(id);
    await live.refresh();
    return live;
  }

  private async change(id: string, command: Command): Promise<Table> {
    const live = await this.cache.get(id);
    await live.change(command);
    return live.table;
  }

  private async changeAsHost(
    id: string,
    host: Guest,
    edit: (table: Table) => Lobby,
  ): Promise<void> {
    await this.change(id, (table) => {
      checkHost(table.lobby, host);
      return changeLobby(table, () => edit(table));
    });
  }
}
