import type { DestinationStream, LevelWithSilent } from 'pino';
import type { TrustedProxies } from './guards/proxies.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
  /** Those that differ from the defaults. */
  readonly limits?: Partial<Limits> | undefined;
  readonly trustProxy?: TrustedProxies | undefined;
  /** The ids of the games of which no new table opens. */
  readonly disabledGames?: readonly string[] | undefined;
  readonly metricsToken?: string | undefined;
  readonly logLevel?: LevelWithSilent | undefined;
  /** In place of standard error. */
  readonly logTo?: DestinationStream;
  /** How long a person has to overrule a standing answer. Tests shorten or lengthen it. */
  readonly standingPauseMs?: number;
  /** How long others wait for an absent host before the role moves on. */
  readonly hostGraceMs?: number;
}

export interface Settings extends ServerSettings {
  readonly limits: Limits;
  readonly disabledGames: readonly string[];
}

export const withDefaults = (given: ServerSettings): Settings => ({
  ...given,
  limits: { ...DEFAULT_LIMITS, ...given.limits },
  disabledGames: given.disabledGames ?? [],
});
