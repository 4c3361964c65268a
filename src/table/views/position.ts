// All of the game that leaves a table is built here, for one guest or for a spectator.
import type { Seat, Viewer } from '../../engine/game.ts';
import type { Guest, TableEntry } from '../entries.ts';
import type { BySeat, Moved, Position, Prompt, Step } from '../messages.ts';
import { winnersOf } from '../outcome.ts';
import { askedAt, isOver, seatsHeldBy, type Situation } from '../situation.ts';
import { standingAnswer, standingAt } from '../standing.ts';
import type { Table } from '../table.ts';

/** A shared device shows the spectator's view, until someone asks for their own. */
const viewerAmong = (seats: readonly Seat[]): Viewer => (seats.length === 1 ? seats[0]! : null);

export const bySeat = <Value>(
  seats: readonly Seat[],
  valueOf: (seat: Seat) => Value,
): BySeat<Value> => Object.fromEntries(seats.map((seat) => [seat, valueOf(seat)]));

const sharesSecrets = ({ box, match }: Situation, seats: readonly Seat[]): boolean =>
  seats.length > 1 && match !== undefined && !box.game.hidesNothing;

export function promptsFor(table: Table, seats: readonly Seat[]): Prompt[] {
  const { situation } = table;
  return seats.flatMap((seat) => {
    const prompt = table.promptOf(seat);
    if (!prompt || situation.absences.has(seat)) return [];
    const when = standingAnswer(situation, seat)?.when;
    if (!when) return prompt;
    return { ...prompt, standing: when === 'now' ? { when } : { when, ms: table.pauseMs } };
  });
}

function clocksAt({ clocks, ending }: Situation, now: number): BySeat<number> {
  const { deadlines, pausedAt = now } = clocks;
  const seats = ending ? [] : [...deadlines.keys()];
  return bySeat(seats, (seat) => Math.max(0, Math.round(deadlines.get(seat)! - pausedAt)));
}

export function positionFor(table: Table, seats: readonly Seat[], now: number): Position {
  const { situation } = table;
  const { match, lobby, ending } = situation;
  return {
    version: table.version,
    over: isOver(situation),
    winners: winnersOf(situation),
    ...(ending && { ending }),
    waitingFor: askedAt(situation),
    ...(lobby.clock && { msLeft: clocksAt(situation, now) }),
    view: match?.view(viewerAmong(seats)) ?? null,
    ...(sharesSecrets(situation, seats) && { views: bySeat(seats, (seat) => match!.view(seat)) }),
    prompts: promptsFor(table, seats),
  };
}

function eventsFor(
  situation: Situation,
  seats: readonly Seat[],
  events: readonly unknown[],
): Pick<Step, 'events' | 'eventsBySeat'> {
  const { game } = situation.box;
  const seenBy = (viewer: Viewer): unknown[] =>
    events.map((event) => game.seen(event, viewer)).filter((event) => event !== undefined);
  return {
    events: seenBy(viewerAmong(seats)),
    ...(sharesSecrets(situation, seats) && { eventsBySeat: bySeat(seats, seenBy) }),
  };
}

export function historyFor(
  { situation, transcript }: Table,
  guest: Guest | undefined,
): Pick<Step, 'events' | 'eventsBySeat'> {
  const events = transcript.events(situation.box.game, situation.lobby.setup);
  return eventsFor(situation, seatsHeldBy(situation, guest?.id), events);
}

export function stepFor(
  table: Table,
  guest: Guest | undefined,
  now: number,
  entry: TableEntry,
  events: readonly unknown[],
): Step {
  const seats = seatsHeldBy(table.situation, guest?.id);
  return {
    ...positionFor(table, seats, now),
    seat: entry.type === 'move' ? entry.seat : null,
    ...(entry.type === 'move' && entry.by === 'bot' && { isByBot: true }),
    ...eventsFor(table.situation, seats, events),
  };
}

/** The step in short, if all that it leaves out follows from the rules. */
export function movedAt(
  table: Table,
  now: () => number,
  entry: TableEntry,
  moves: readonly string[],
): Moved | undefined {
  const { situation } = table;
  if (entry.type !== 'move' || !situation.box.game.hidesNothing) return undefined;
  const asked = askedAt(situation);
  if (asked.length !== 1 || standingAt(situation)) return undefined;
  return {
    version: table.version,
    moves,
    prompt: table.nextPromptOf(asked[0]!),
    isByBot: entry.by === 'bot' || undefined,
    msLeft: situation.lobby.clock ? clocksAt(situation, now()) : undefined,
  };
}
