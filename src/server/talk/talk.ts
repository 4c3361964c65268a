import { guestIn, type Guest } from '../../table/entries.ts';
import { checkHost } from '../../table/lobby.ts';
import { seatsHeldBy, type Situation } from '../../table/situation.ts';
import type { Tables } from '../../table/tables.ts';
import type { Conversation, Message, TalkRequest } from '../../table/talk/messages.ts';
import { StatusError } from '../errors.ts';
import { Allowance } from './allowance.ts';
import { circlesRead, type Reader } from './circles.ts';
import { compose } from './compose.ts';
import { conversationFor, messageOf, speakerOf, type Remark } from './remarks.ts';
import { checkSaying } from './sayings.ts';
import type { TalkStore } from './store.ts';

export const GUEST_ALLOWANCE = { burst: 15, perSecond: 1 };
/** For all of a table's visitors together, since anyone can become a new guest. */
export const VISITORS_ALLOWANCE = { burst: 40, perSecond: 4 };

interface Listener extends Reader {
  conversation(conversation: Conversation): void;
  message(message: Message): void;
}

/** Everything that can be said or heard at a table, over HTTP and the socket alike. */
export class Talk {
  private readonly tables: Tables;
  private readonly store: TalkStore;
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly guests = new Allowance(GUEST_ALLOWANCE);
  private readonly visitors = new Allowance(VISITORS_ALLOWANCE);

  constructor(tables: Tables, store: TalkStore) {
    this.tables = tables;
    this.store = store;
  }

  async read(id: string, reader: Reader): Promise<Conversation> {
    const record = await this.store.load(id);
    return conversationFor(await this.situationAt(id), reader, record);
  }

  /** Sends the conversation at once, and each message after it. Returns a function that stops this. */
  listen(id: string, listener: Listener): Promise<() => void> {
    return this.inTurn(id, async () => {
      listener.conversation(await this.read(id, listener));
      const listeners = this.listeners.get(id) ?? new Set();
      this.listeners.set(id, listeners.add(listener));
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) this.listeners.delete(id);
      };
    });
  }

  async say(id: string, guest: Guest, request: TalkRequest): Promise<Message> {
    this.guests.spend(guest.id);
    if (request.saying) await checkSaying(await this.situationAt(id), request.saying);
    return this.inTurn(id, async () => {
      const muted = await this.store.muted(id);
      const before = await this.situationAt(id);
      const remark = compose(before, guest, request);
      // The host is a player, and must not be able to silence a rival team.
      if (request.channel !== 'team' && muted.some(({ id }) => id === remark.speaker.id)) {
        throw new StatusError(403, 'muted', 'The host has muted you at this table.');
      }
      if (seatsHeldBy(before, guest.id).length === 0) this.visitors.spend(id);
      await this.store.add(id, remark);
      return this.deliver(id, remark);
    });
  }

  /** Passes on what was said through another node. A page ignores a message that it already has. */
  relay(id: string, remarkId: string): Promise<void> {
    return this.inTurn(id, async () => {
      if (!this.listeners.has(id)) return;
      const remark = (await this.store.load(id)).remarks.find((each) => each.id === remarkId);
      if (remark) await this.deliver(id, remark);
    });
  }

  async mute(id: string, host: Guest, speakerId: string, isMuted: boolean): Promise<void> {
    const { lobby } = await this.situationAt(id);
    checkHost(lobby, host);
    if (isMuted) {
      // Only those whom everyone knows of, or the answer would tell who has written elsewhere.
      const { messages } = await this.read(id, { guest: undefined, isPublic: true });
      const seated = lobby.chairs.flatMap((chair) => guestIn(chair) ?? []).map(speakerOf);
      const known = [...messages.map(({ speaker }) => speaker), ...seated];
      const speaker = known.find(({ id }) => id === speakerId);
      if (!speaker) throw new StatusError(404, 'no-such-speaker', 'Nobody here has that id.');
      await this.store.mute(id, speaker);
    } else {
      await this.store.unmute(id, speakerId);
    }
    await this.retell(id);
  }

  /** Sends every listener all that they may read now. */
  retell(id: string): Promise<void> {
    return this.inTurn(id, async () => {
      if (!this.listeners.has(id)) return;
      const record = await this.store.load(id);
      const situation = await this.situationAt(id);
      for (const listener of this.listeners.get(id) ?? []) {
        listener.conversation(conversationFor(situation, listener, record));
      }
    });
  }

  async retellAll(): Promise<void> {
    for (const id of [...this.listeners.keys()]) await this.retell(id);
  }

  /** Waits for the work under way. */
  async close(): Promise<void> {
    this.listeners.clear();
    await Promise.all(this.queues.values());
  }

  private async deliver(id: string, remark: Remark): Promise<Message> {
    // A seat may have changed hands while the disk was busy.
    const situation = await this.situationAt(id);
    const message = messageOf(situation, remark);
    for (const listener of this.listeners.get(id) ?? []) {
      if (circlesRead(situation, listener).includes(remark.circle)) listener.message(message);
    }
    return message;
  }

  private async situationAt(id: string): Promise<Situation> {
    return (await this.tables.current(id)).table.situation;
  }

  /** One thing at a time for each table, so that nobody misses a message or gets it twice. */
  private inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const done = (this.queues.get(id) ?? Promise.resolve()).then(work);
    const queue = Promise.allSettled([done]).then(() => {
      if (this.queues.get(id) === queue) this.queues.delete(id);
    });
    this.queues.set(id, queue);
    return done;
  }
}
