import type { LabCharacter, Named, Part, Spot, Topic } from '../../engine/game-lab.ts';
import type { Phrase } from '../../engine/language.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Estimate, Interval } from '../stats/estimate.ts';
import type { Plan } from './plan.ts';

/** A comparison. It is flagged if chance does not explain it, among all of the report's. */
export interface Tested {
  /** Its own p-value. */
  readonly chance: number;
  flagged: boolean;
}

export type Row = Named & Estimate;

export interface CharacterResult extends LabCharacter, Tested {
  /** The finished games that it played. */
  readonly games: number;
  readonly winRate: number;
  readonly interval: Interval;
  /** What it adds to its team's chance of winning, against blanks. */
  readonly worth?: Estimate & Tested;
}

/** How often the first character's team wins with the second as a team-mate, or as a rival. */
export interface Combination extends Estimate, Tested {
  readonly ids: readonly [string, string];
  /** What the two characters' own strengths predict. */
  readonly expected: number;
}

/** This edition's figure less the other's. */
export interface Change extends Row, Tested {
  readonly group: 'game' | 'order' | 'characters' | 'parts' | 'topics';
  readonly isRate: boolean;
  readonly before: number;
  readonly after: number;
}

/** A game to replay. `id` is `loops`, `stalls`, or `part/` and a part's id. */
export interface Evidence {
  readonly id: string;
  readonly cause?: Phrase;
  readonly record: GameRecord;
}

/** What a study found, as plain JSON. Rates run from 0 to 1, and intervals are 95% ones. */
export interface LabResult extends Omit<Plan, 'trials'> {
  /** `games` is how many were played, which is fewer than this if the study was stopped. */
  readonly planned: number;
  readonly stopped?: 'interrupted' | 'stalls';
  readonly blankGames: number;
  /** The chance of winning that each side would have in a fair game. */
  readonly evenShare: number;
  readonly comparisons: number;

  readonly loops?: Estimate;
  readonly stalls?: Estimate;
  /** The share of the games with a part in which it acted. Flagged if it never does. */
  readonly parts: readonly (Part & Estimate & Tested)[];
  readonly records: readonly Evidence[];

  /** Win rates by place in the turn order. */
  readonly order: readonly (Row & Tested)[];
  /** Win rates by bots, if the sides have different ones. */
  readonly lineUps: readonly Row[];
  readonly characters: readonly CharacterResult[];
  readonly pairs: readonly Combination[];
  readonly matchups: readonly Combination[];

  /** Of the finished games, in the game's turns. */
  readonly length: {
    readonly mean?: Estimate;
    readonly median?: Estimate;
    readonly ninetieth?: Estimate;
    readonly counts: readonly (readonly [turns: number, games: number])[];
  };
  readonly questions?: Estimate;
  readonly choices?: Estimate;
  readonly leadChanges?: Estimate;
  readonly comebacks?: Estimate;
  /** How often the side that leads so many percent into a game wins it. */
  readonly leaders: readonly (Estimate & { readonly percent: number })[];
  /** Landings a game. */
  readonly spots: readonly (Spot & Estimate)[];
  readonly topics: readonly (Omit<Topic, 'rows'> & { readonly rows: readonly Row[] })[];

  readonly changes: readonly Change[];
}
