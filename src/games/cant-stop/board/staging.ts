import type { BoardModule } from '../../../ui/board.ts';
import type { ByColumn, CantStop, Column, Event, Phase, View } from '../types.ts';

const without = (spaces: ByColumn, column: Column): ByColumn =>
  Object.fromEntries(Object.entries(spaces).filter(([key]) => Number(key) !== column));

/** The turn stays with its player until all of its events have been shown. */
export function stage(view: View, event: Event): View {
  const isMover = (index: number): boolean => index === event.seat - 1;
  switch (event.type) {
    case 'roll':
      return { ...view, dice: event.dice, phase: 'rolling' };
    case 'climb':
      return { ...view, runners: { ...view.runners, [event.column]: event.to }, phase: 'press' };
    case 'bust':
      return { ...view, runners: {} };
    case 'stop':
      return {
        ...view,
        banked: view.banked.map((cones, at) =>
          isMover(at) ? { ...cones, ...view.runners } : cones,
        ),
        runners: {},
      };
    case 'claim':
      return {
        ...view,
        banked: view.banked.map((cones, at) =>
          isMover(at) ? cones : without(cones, event.column),
        ),
        claimed: { ...view.claimed, [event.column]: event.seat },
      };
    case 'win':
      return { ...view, phase: 'over' };
  }
}

type Cue = BoardModule<CantStop>['cue'];

// The style sheets' animations fit within these times.
const CUES: Record<Event['type'], ReturnType<Cue>> = {
  roll: { ms: 650, sound: 'dice' },
  climb: { ms: 260, sound: 'step' },
  bust: { ms: 2400, sound: 'fall' },
  stop: { ms: 800, sound: 'settle' },
  claim: { ms: 1200, sound: 'cheer' },
  win: { ms: 600, sound: 'fanfare' },
};

export const cue: Cue = (event) => CUES[event.type];

const THINKING_MS: Partial<Record<Phase, number>> = { start: 350, take: 700, press: 300 };

export const thinkingMs = (view: View): number => THINKING_MS[view.phase] ?? 0;
