import type { Seat } from '../../engine/game.ts';
import type { WithEdition } from './edition/types.ts';

export type Options = { readonly compact: boolean };

/** 1 to 6, or to 5 in a compact city. */
export type Location = number;

export type Good = 'crate' | 'art' | 'jewel' | 'gin';
export type Loot = Record<Good, number>;

/** A demand's id, such as `art-gin`. */
export type DemandId = string;

export type Answer = 'talk' | 'silent' | 'bribe';

/** `no-scapegoat` is a lone talker's lot when everyone else has bribed. */
export type BustCause = 'alone' | 'ratted-out' | 'rival-talked' | 'no-scapegoat';
export type Fate = 'loots' | 'pays' | BustCause;

/** One location for a gangster, and two for the cop, ascending. */
export type Plan = readonly Location[];

export type MarketAction = 'loot' | 'buy' | 'sell';

export type PlanMove = { readonly type: 'visit' | 'patrol'; readonly plan: Plan };

export type Move =
  | PlanMove
  | { readonly type: 'answer'; readonly answer: Answer }
  | { readonly type: MarketAction; readonly good: Good }
  | { readonly type: 'deliver'; readonly demand: DemandId }
  | { readonly type: 'pass' };

export type Outcome =
  | { readonly type: 'cop'; readonly seat: Seat }
  | { readonly type: 'demand'; readonly demand: DemandId };

/** `loot` and `trade` are a looter's two decisions at a market. */
export type Phase = 'setup' | 'plan' | 'interrogation' | 'loot' | 'trade' | 'deliver' | 'over';

export interface Player {
  cash: number;
  score: number;
  readonly loot: Loot;
}

/** A round's plans, and what everyone could see when they were made. */
export interface PastRound extends Pick<
  PublicFacts,
  'cop' | 'closed' | 'cash' | 'demands' | 'players'
> {
  readonly plans: Plan[];
}

/** Lists by seat or by location start with number 1. */
export interface PublicFacts extends WithEdition {
  readonly options: Options;
  /** 0 during the set-up. */
  round: number;
  phase: Phase;
  cop: Seat | null;
  closed: readonly Location[];
  /** By location. */
  readonly cash: number[];
  /** The face-up demands. */
  demands: readonly DemandId[];
  /** Where among them the next one is laid. */
  gap: number;
  /** The demands yet to be drawn, in no order that matters. */
  deck: readonly DemandId[];
  readonly players: Player[];
  /** By seat: how often it has given each answer in the interrogations that are over. */
  readonly pastAnswers: readonly Record<Answer, number>[];
  /** The latest rounds whose plans are revealed, from the oldest on. */
  pastRounds: readonly PastRound[];
  /** The last location that was resolved this round, or 0. */
  location: Location;
  /** Who has yet to loot this market, or to deliver. The first is asked. */
  queue: readonly Seat[];
  /** Where this round's arrests were made. */
  arrests: readonly Location[];
}

export interface State extends PublicFacts {
  /** By seat, and `null` until it has chosen. */
  readonly plans: (Plan | null)[];
  readonly answers: (Answer | null)[];
}

/** What others see of a choice that is made and not yet revealed. */
export type Hidden = 'hidden';

export interface View extends PublicFacts {
  readonly plans: (Plan | Hidden | null)[];
  readonly answers: (Answer | Hidden | null)[];
}

type Events = {
  cop: { seat: Seat };
  demand: { demand: DemandId; slot: number };
  round: { round: number; cop: Seat };
  /** A secret choice is made. Only its own seat is told what it was. */
  plan: { seat: Seat; plan?: Plan };
  answer: { seat: Seat; answer?: Answer };
  /** A card is turned. */
  visit: { seat: Seat; location: Location };
  patrol: { seat: Seat; location: Location };
  interrogation: { location: Location; seats: readonly Seat[] };
  statements: { location: Location; seats: readonly Seat[]; answers: readonly Answer[] };
  bribe: { seat: Seat; location: Location; cop: Seat };
  /** `talkers` are the others there who talked. */
  bust: {
    seat: Seat;
    location: Location;
    cop: Seat;
    cause: BustCause;
    talkers: readonly Seat[];
    loot: Loot;
  };
  /** Each looter gets the share and the good. At a market there is no good yet: each picks one. */
  looting: { location: Location; seats: readonly Seat[]; share: number; good: Good | null };
  market: { seat: Seat; location: Location; action: MarketAction; good: Good };
  deliver: { seat: Seat; demand: DemandId; slot: number };
  /** Someone who could have delivered has not. */
  withhold: { seat: Seat };
  cleanUp: { closed: readonly Location[] };
  win: { seat: Seat; score: number };
  draw: { rounds: number };
};

export type EventType = keyof Events;
type AnyEvent = { [Type in EventType]: Readonly<{ type: Type } & Events[Type]> }[EventType];
export type Event<Type extends EventType = EventType> = Extract<AnyEvent, { type: Type }>;

export interface GangstersDilemma {
  options: Options;
  state: State;
  move: Move;
  outcome: Outcome;
  event: Event;
  view: View;
}
