const KIB = 1024;

/** What an operator can change with `--limit`. Each node counts for itself. See docs/limits.md. */
export const DEFAULT_LIMITS = {
  'body-bytes': 16 * KIB,
  'edition-bytes': 64 * KIB,
  'position-bytes': 256 * KIB,
  'message-bytes': 4 * KIB,
  'unsent-bytes': 4096 * KIB,
  nesting: 24,

  // For each address.
  'moves-a-minute': 600_000,
  'reads-a-minute': 30_000,
  'files-a-minute': 30_000,
  'writes-a-minute': 1200,
  'tables-a-minute': 600,
  'positions-a-minute': 30,
  'prints-a-minute': 12,
  'link-tries-a-minute': 20,
  'handshakes-a-minute': 10_000,
  'sockets-an-address': 1000,

  'sockets-a-guest': 100,
  'tables-a-guest': 200,

  // For each connection.
  'messages-a-second': 100,
  'join-seconds': 10,

  // For the whole node: the work being done, and that which waits.
  'bot-queue': 1000,
  'hint-queue': 16,
  'print-queue': 4,
  'work-seconds': 60,
  'drain-seconds': 5,
};

export type LimitName = keyof typeof DEFAULT_LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as LimitName[];

/** The longest move, and the longest name of a game, a bot, an option or its value. */
export const MAX_WORD_LENGTH = 200;
