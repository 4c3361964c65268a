// A character's numbers as things to turn.
import { ORIGINAL_NUMBERS } from '../edition/original.ts';
import type { Character, Edition, Numbers } from '../edition/types.ts';
import { ladderOf, type Ladder, type Value } from './ladders.ts';

export interface Dial extends Ladder {
  readonly ability: string;
  readonly name: keyof Numbers;
  /** Set if it turns one item of a list. */
  readonly item?: number;
  readonly weight: number;
}

type ByAbility = Readonly<Record<string, keyof Numbers>>;

/** Triple, Round Number, Elevenses and Seventh Wave are named for these, so they change last. */
const NAMESAKES: ByAbility = {
  'core-1b': 'forwardRolls',
  'core-3b': 'multiple',
  'support-4b': 'multiple',
  'fun-1a': 'multiple',
};
const NAMESAKE_WEIGHT = 3;

/** Hand-off is strong even at +1, and still of use if its move is nothing, or a price to pay. */
const REWARDS: ByAbility = { 'core-4b': 'self' };
const NO_REWARD = [-1, 0];

function dialsFor(ability: string, name: keyof Numbers, own: Value, edition: Edition): Dial[] {
  if (name === 'byMarks') {
    return (own as readonly number[]).map((cards, item) => {
      return { ability, name, item, weight: 1, ...ladderOf('cards', cards, edition) };
    });
  }
  if (REWARDS[ability] === name && (own as number) >= NO_REWARD[0]!) {
    const all = [...NO_REWARD, ...ladderOf(name, Math.max(1, own as number), edition).values];
    return [{ ability, name, weight: 1, values: all, start: all.indexOf(own) }];
  }
  const { values, start } = ladderOf(name, own, edition);
  const isNamesake = NAMESAKES[ability] === name && own === ORIGINAL_NUMBERS[ability]![name];
  return [{ ability, name, weight: isNamesake ? NAMESAKE_WEIGHT : 1, values, start }];
}

export const dialsOf = ({ abilities }: Character, edition: Edition): Dial[] =>
  Object.entries(abilities)
    .flatMap(([ability, numbers]) =>
      (Object.keys(numbers) as (keyof Numbers)[]).flatMap((name) =>
        dialsFor(ability, name, numbers[name]!, edition),
      ),
    )
    .filter(({ values }) => values.length > 1);

/** An ability that no step touches stays the same object. */
export function turned(
  character: Character,
  dials: readonly Dial[],
  steps: readonly number[],
): Character {
  const abilities = { ...character.abilities };
  dials.forEach(({ ability, name, item, values, start }, at) => {
    if (!steps[at]) return;
    const value = values[start + steps[at]];
    const list = abilities[ability]![name] as readonly number[];
    const whole = item === undefined ? value : list.map((old, n) => (n === item ? value : old));
    abilities[ability] = { ...abilities[ability], [name]: whole };
  });
  return { ...character, abilities };
}
