// The contract between the sandbox's page and a game's part of it.
import type { ReactNode } from 'react';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Catalogue, Language } from '../engine/language.ts';

/** The namespace of a sandbox's words. */
export const SANDBOX_WORDS = 'sandbox';

/** What a designer sets up. A game adds its pieces and cards. It is plain JSON. */
export interface Situation {
  /** Whose turn it is. */
  readonly first: Seat;
  /** The next dice, in order. Chance rolls those after them. */
  readonly dice: readonly number[];
  /** Whether `normal` answers for every seat but the first. */
  readonly withBots: boolean;
}

/** A situation as a game in progress. */
export interface Opening<T extends GameTypes = GameTypes> {
  readonly players: number;
  readonly options: T['options'];
  /** As it was set up. */
  readonly view: T['view'];
  /** What happens by itself as the turn begins, and the state that this leads to. */
  readonly events: readonly T['event'][];
  readonly state: T['state'];
}

export interface SituationEditorProps<S extends Situation, E> {
  readonly edition: E;
  readonly situation: S;
  readonly onChange: (situation: S) => void;
  /** Parts of the page, for the editor to place: who decides, and the dice with the way on. */
  readonly deciding: ReactNode;
  readonly foot: ReactNode;
}

export interface Sandbox<
  T extends GameTypes = GameTypes,
  S extends Situation = Situation,
  E = object,
> {
  /** The page's words too. They come whole, so that the sandbox loads as one file. */
  readonly words: Readonly<Record<Language, Catalogue>>;
  /** The nearest situation to what was kept that the edition allows, or else a ready-made one. */
  fit(edition: E, kept: unknown): { situation: S; isAltered: boolean };
  /** The same situation with this character to play, if the edition has it. */
  featuring(edition: E, situation: S, character: string): S;
  open(edition: E, situation: S): Opening<T>;
  /** Whether the chance that is due is a die. */
  wantsDie(state: T['state']): boolean;
  /** Whether a seat's only move is asked for just to keep a secret, of which a sandbox has none. */
  isFormality(move: T['move']): boolean;
  Editor(props: SituationEditorProps<S, E>): ReactNode;
}

/** Forgets a sandbox's types. The page only ever hands it its own game's editions and states. */
export const anySandbox = <T extends GameTypes, S extends Situation, E>(
  sandbox: Sandbox<T, S, E>,
): Sandbox => sandbox as unknown as Sandbox;

/** A longer run of dice than this is a game, not a situation. */
export const MOST_DICE = 12;
