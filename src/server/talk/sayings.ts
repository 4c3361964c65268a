// Readers look a saying up in their catalogues, so nothing passes that the catalogue doesn't list.
import { InputError, quote } from '../../engine/input-error.ts';
import type { Catalogue } from '../../engine/language.ts';
import { refusal } from '../../table/refusals.ts';
import { seatsAt, type Situation } from '../../table/situation.ts';
import { GENERAL_SAYINGS, PLAYER_GAP, type Saying } from '../../table/talk/messages.ts';

/** For each gap in a saying, the numbers that may fill it. */
type Gaps = ReadonlyMap<string, readonly number[]>;

const GENERAL_KEYS = Object.values(GENERAL_SAYINGS)
  .flat()
  .map((name) => `general.${name}`);

async function gapsOf(situation: Situation, key: string): Promise<Gaps> {
  if (GENERAL_KEYS.includes(key)) return new Map();
  const sayings = ((await situation.box.catalogue('en')).sayings ?? {}) as Catalogue;
  const text = Object.entries(sayings).find(([name]) => key === `sayings.${name}`)?.[1];
  if (typeof text !== 'string') {
    throw new InputError('bad-saying', `This game has no saying ${quote(key)}.`);
  }
  // Seats are renumbered at the start, so until then a saying could not name one.
  if (!situation.match) throw refusal('not-started');
  const numbersFor = (gap: string): number[] =>
    gap === PLAYER_GAP ? seatsAt(situation) : Object.keys(sayings[gap]!).map(Number);
  return new Map([...text.matchAll(/{{(\w+)}}/g)].map(([, gap]) => [gap!, numbersFor(gap!)]));
}

export async function checkSaying(situation: Situation, saying: Saying): Promise<void> {
  const { key, values = {} } = saying;
  const gaps = await gapsOf(situation, key);
  const stray = Object.keys(values).find((name) => !gaps.has(name));
  if (stray !== undefined) {
    throw new InputError('bad-saying', `${quote(key)} takes no value ${quote(stray)}.`);
  }
  for (const [gap, numbers] of gaps) {
    if (numbers.includes(values[gap]!)) continue;
    const problem = `${quote(key)} needs ${quote(gap)}, one of ${numbers.join(', ')}.`;
    throw new InputError('bad-saying', problem);
  }
}
