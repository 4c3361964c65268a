// How long each event stays on screen, at normal speed.
import type { BoardModule } from '../../../ui/board.ts';
import type { Event, MoveEvent } from '../events.ts';
import type { TeamRace, View } from '../types.ts';

type Cue = BoardModule<TeamRace>['cue'];

const CUES: Record<Exclude<Event['type'], 'move'>, ReturnType<Cue>> = {
  cast: { ms: 700, sound: 'settle' },
  turn: { ms: 220 },
  skip: { ms: 1100, sound: 'thud' },
  play: { ms: 850, sound: 'card' },
  ability: { ms: 850 },
  spend: { ms: 500, sound: 'card' },
  discard: { ms: 600, sound: 'card' },
  show: { ms: 900, sound: 'card' },
  clear: { ms: 0 },
  roll: { ms: 720, sound: 'dice' },
  cancel: { ms: 1300, sound: 'thud' },
  draw: { ms: 560, sound: 'card' },
  give: { ms: 800, sound: 'card' },
  steal: { ms: 900, sound: 'card' },
  handOn: { ms: 800, sound: 'card' },
  overflow: { ms: 800 },
  shuffle: { ms: 500, sound: 'card' },
  lay: { ms: 400 },
  lift: { ms: 550 },
  faceDown: { ms: 1100, sound: 'cheer' },
  turnRound: { ms: 1100, sound: 'cheer' },
  moveCap: { ms: 2000 },
  win: { ms: 700, sound: 'fanfare' },
};

const STEP_MS = 115;
const LONGEST_TRAVEL_MS = 1100;
const LEAP_MS = 600;

/** A move that needs explaining rests for longer than one by the die. */
const restMs = ({ cause }: MoveEvent): number => (cause === 'die' ? 160 : 480);

/** A move forward goes its whole distance, even if part of that is back from the finish. */
export const travelMs = ({ from, to, distance, leaps }: MoveEvent): number =>
  leaps ? LEAP_MS : Math.min(LONGEST_TRAVEL_MS, 80 + STEP_MS * Math.max(distance, from - to));

/** Shifts that resolve can run in a circle until the turn is cut off. Twice round is enough to see. */
function isGoingInCircles(earlier: readonly Event[]): boolean {
  const start = earlier.findLastIndex(({ type }) => ['turn', 'roll', 'play'].includes(type));
  const times = new Map<string, number>();
  return earlier.slice(start + 1).some((event) => {
    if (event.type !== 'move' || event.source !== 'ground') return false;
    const shift = `${event.seat} ${event.from}`;
    return times.set(shift, (times.get(shift) ?? 0) + 1).get(shift)! > 2;
  });
}

export const cue: Cue = (event, earlier = []) => {
  if (['move', 'ability'].includes(event.type) && isGoingInCircles(earlier)) return { ms: 0 };
  if (event.type === 'move') {
    const sound = event.to < event.from && event.source === 'targeted' ? 'fall' : 'step';
    return { ms: travelMs(event) + restMs(event), sound };
  }
  return event.type === 'draw' && event.cause === 'deal' ? { ms: 120 } : CUES[event.type];
};

/** Bots answer in a chain at once, so that it reads as one thing. */
export function thinkingMs({ stack }: View): number {
  const { type } = stack.at(-1)!;
  return type === 'cast' ? 600 : type === 'actions' ? 180 : 0;
}
