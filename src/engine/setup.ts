import type { Game, Options, OptionValue, Setup } from './game.ts';
import { InputError, oneOf, quote } from './input-error.ts';
import { findName, normalise } from './names.ts';

export interface SetupRequest {
  readonly players: number;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly rules?: number;
  /** One that the game's box has checked. */
  readonly edition?: object;
}

/** Checks a requested set-up against a game. Options that it leaves out come from `base`. */
export function readSetup(game: Game, request: SetupRequest, base = defaultOptions(game)): Setup {
  const { players, rules = game.rules, edition = game.edition } = request;
  if (!Number.isInteger(rules) || rules < 1 || rules > game.rules) {
    const advice = rules > game.rules ? ' Update Parlour to read it.' : '';
    throw new InputError(
      'unknown-rules',
      `Unknown rules version ${rules}: the newest for ${game.id} is ${game.rules}.${advice}`,
    );
  }
  const options = { ...base, ...readOptions(game, request.options ?? {}) };
  checkPlayers(game, players, options);
  const setup = { players, options, rules, ...(edition && { edition }) };
  const lack = game.lacks?.(setup);
  if (lack) throw new InputError('edition-too-small', lack);
  return setup;
}

export const defaultOptions = (game: Game): Options =>
  Object.fromEntries(Object.entries(game.options).map(([name, values]) => [name, values[0]!]));

export function readOptions(game: Game, given: Readonly<Record<string, unknown>>): Options {
  const chosen: Record<string, OptionValue> = {};
  for (const [key, value] of Object.entries(given)) {
    const name = findName('option', key, Object.keys(game.options));
    if (name in chosen) throw new InputError('bad-option', `Option ${name} is given twice.`);
    chosen[name] = readValue(name, value, game.options[name]!);
  }
  return chosen;
}

/** Compares as text, because on a command line every value is text. */
function readValue(name: string, given: unknown, values: readonly OptionValue[]): OptionValue {
  const isPlain = ['string', 'number', 'boolean'].includes(typeof given);
  const text = isPlain ? normalise(String(given)) : undefined;
  const value = values.find((candidate) => normalise(String(candidate)) === text);
  if (value !== undefined) return value;
  throw new InputError(
    'bad-option',
    `Option ${name} must be ${oneOf(values)}, not ${quote(given)}.`,
  );
}

function checkPlayers(game: Game, players: number, options: Options): void {
  const counts = game.playerCounts(options);
  if (counts.includes(players)) return;
  const defaults = defaultOptions(game);
  const limiting = Object.entries(options)
    .filter(([name, value]) => {
      const countsWithout = game.playerCounts({ ...options, [name]: defaults[name]! });
      return value !== defaults[name] && countsWithout.join() !== counts.join();
    })
    .map(([name, value]) => ` with ${name}=${value}`);
  throw new InputError(
    'bad-players',
    `${game.id}${limiting.join(' and')} is for ${oneOf(counts)} players, not ${players}.`,
  );
}
