// Cards, characters and abilities in words. Every number comes from the edition.
import type { Phrase } from '../../engine/language.ts';
import { faceOf, isCard, type Card } from './cards.ts';
import { ORIGINAL } from './edition/original.ts';
import type { Edition, Numbers, Track } from './edition/types.ts';
import type { Hop } from './hop.ts';
import { shareOf } from './track.ts';

type Values = NonNullable<Phrase['values']>;

export const signed = (distance: number): string =>
  distance < 0 ? `−${-distance}` : `+${distance}`;

export const counted = (what: 'cards' | 'rolls' | 'rows' | 'squares', count: number): Phrase => ({
  key: `count.${what}`,
  values: { count },
});

export function cardName(card: Card): Phrase {
  const { kind, distance } = faceOf(card);
  const name = { key: `cards.${kind}.name` };
  return distance ? { key: 'cards.withDistance', values: { name, by: signed(distance) } } : name;
}

export const cardText = (card: Card): Phrase => ({
  key: `cards.${faceOf(card).kind}.text`,
  values: { by: signed(faceOf(card).distance) },
});

/** Its designer's name for it, or else ours, or else its id. */
export function characterName({ characters }: Pick<Edition, 'characters'>, id: string): Phrase {
  const own = characters[id]?.name;
  return own === undefined && Object.hasOwn(ORIGINAL.characters, id)
    ? { key: `characters.${id}` }
    : { key: 'asItIs', values: { text: own ?? id } };
}

export const abilityTitle = (ability: string): Phrase => ({ key: `abilities.${ability}.title` });

/** "+1 (1–2)", "+2 (3–4)", and so on. */
function byFace(distances: readonly number[]): Phrase[] {
  const starts = [...distances.keys()].filter((at) => distances[at] !== distances[at - 1]);
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? distances.length;
    const faces = end === start + 1 ? `${end}` : `${start + 1}–${end}`;
    return { key: 'onFaces', values: { by: signed(distances[start]!), faces } };
  });
}

function wordsFor(track: Track, name: keyof Numbers, numbers: Numbers): Values {
  switch (name) {
    case 'self':
    case 'other':
    case 'perAdvance':
    case 'perCard':
      return { [name]: signed(numbers[name]) };
    case 'faces':
      return { faces: numbers.faces.map(String) };
    case 'choices':
      return { choices: numbers.choices.map(signed) };
    case 'byFace':
      return { byFace: byFace(numbers.byFace) };
    case 'byMarks':
      return { one: numbers.byMarks[0]!, two: numbers.byMarks[1]!, three: numbers.byMarks[2]! };
    case 'cards':
    case 'rows':
      return { [name]: counted(name, numbers[name]) };
    case 'forwardRolls':
      return { [name]: counted('rolls', numbers[name]) };
    case 'fromPercent':
    case 'toPercent':
    case 'belowPercent':
    case 'leadPercent':
      return { [name.replace('Percent', '')]: shareOf(track, numbers[name]) };
    case 'backPercent':
      return { back: counted('squares', shareOf(track, numbers[name], Math.ceil)) };
    default:
      return { [name]: numbers[name] };
  }
}

/** What fills the gaps in an ability's texts. */
export function abilityValues(track: Track, numbers: Partial<Numbers>): Values {
  const names = Object.keys(numbers) as (keyof Numbers)[];
  const words = names.map((name) => wordsFor(track, name, numbers as Numbers));
  // A text may have a `_still` form, for an edition in which its owner does not move.
  const form = numbers.self === 0 && { context: 'still' };
  return Object.assign({ last: track.length }, form, ...words) as Values;
}

/** Why a piece moves, such as "Snag’s Setback −3". */
export function causeOf(
  { cause, by, seat }: Pick<Hop, 'cause' | 'by' | 'seat'>,
  names: readonly string[],
): Phrase {
  if (cause === 'die' || cause === 'shift') return { key: `causes.${cause}` };
  const what = isCard(cause) ? cardName(cause) : abilityTitle(cause);
  return by === seat ? what : { key: 'causes.theirs', values: { name: names[by - 1]!, what } };
}
