// The contract between the table frame and a game's board.
import type { ReactNode } from 'react';
import type { GameBox } from '../engine/game-box.ts';
import type { Game, GameTypes, Options, OptionValue, Seat } from '../engine/game.ts';
import type { Phrase } from '../engine/language.ts';
import type { AdvisedMove } from './advised.ts';
import type { SoundName } from './sound.ts';

export interface TablePlayer {
  readonly seat: Seat;
  readonly name: string;
  readonly pawn: number;
  readonly bot: boolean;
  /** Whose eyes the board is seen through. On a shared device that is one player or none. */
  readonly you: boolean;
  readonly isOnThisDevice: boolean;
}

/** One event while it is being shown. */
export interface Beat<T extends GameTypes = GameTypes> {
  readonly event: T['event'];
  readonly before: T['view'];
}

/** What is on screen. It trails the server while moves are played back one event at a time. */
export interface Scene<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  /** Every event shown so far, the current one included. */
  readonly events: readonly T['event'][];
  readonly beat?: Beat<T>;
  /** The move being shown, from when a bot seems to think about it until its last event. */
  readonly move?: { readonly from: T['view']; readonly events: readonly T['event'][] };
}

export interface StandingSettings {
  /** Every setting, defaults included. */
  readonly settings: Options;
  readonly change: (name: string, value: OptionValue) => void;
}

export interface BoardProps<T extends GameTypes = GameTypes> extends Scene<T> {
  readonly players: readonly TablePlayer[];
  /** The moves that the viewer may make now. Empty until the screen has reached their prompt. */
  readonly legal: readonly T['move'][];
  /** What the coach advises. The board marks the control to touch next with `markAdvised`. */
  readonly advised?: readonly AdvisedMove<T['move']>[];
  /** Makes these moves one after another, for as long as each is legal. */
  readonly play: (...moves: T['move'][]) => void;
  /** Set while the table will answer the viewer's prompt for them, this long after showing it. */
  readonly pauseMs?: number;
  /** The viewer's standing answers, if they have a seat at a table that applies them. */
  readonly standing?: StandingSettings;
  /** Parts of the frame, for the board to place. `ending` appears once the game is over. */
  readonly log: ReactNode;
  readonly ending: ReactNode;
  readonly skip: ReactNode;
}

/** One part of a position in words, such as "Your hand" or one player's standing. */
export interface Passage {
  readonly title: Phrase;
  readonly lines: readonly Phrase[];
}

export interface BoardModule<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly narrate: GameBox<T>['narrate'];
  /** All that the board shows, for someone who can't see it. What matters most comes first. */
  describe?(view: T['view'], players: readonly TablePlayer[]): readonly Passage[];
  /** The view as of an event, given the view before it. */
  stage(view: T['view'], event: T['event']): T['view'];
  /** How long an event takes to show at normal speed, and what it sounds like. */
  cue(
    event: T['event'],
    earlier?: readonly T['event'][],
  ): { readonly ms: number; readonly sound?: SoundName };
  /** How long a bot seems to think in this position, at normal speed. */
  thinkingMs(view: T['view']): number;
  /** Takes the place of "You win!" where there is more to say, such as a solitaire score. */
  headline?(view: T['view']): Phrase | undefined;
  /** What a bot is called, where the game gives it a part to play. */
  botName?(view: T['view'], seat: Seat): Phrase | undefined;
  /** What a player might want to tell the table just now, such as a promise. */
  sayings?(view: T['view'], seat: Seat): readonly Phrase[];
  Board(props: BoardProps<T>): ReactNode;
  /** Without an edition, it explains the original. */
  Rules(props: { options: T['options']; edition?: object }): ReactNode;
}

/** Forgets a board's types. The frame only ever hands it its own game's views and events. */
export const anyBoard = <T extends GameTypes>(board: BoardModule<T>): BoardModule =>
  board as unknown as BoardModule;
