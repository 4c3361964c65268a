// From a file's settings to a whole edition, and back.
import { EditionError } from '../../../engine/editions/edition-error.ts';
import type { Settings } from '../../../engine/editions/editions.ts';
import { mapValues, merged, without } from '../../../engine/editions/merge.ts';
import { nearestHint } from '../../../engine/names.ts';
import { ORIGINAL, ORIGINAL_NUMBERS } from './original.ts';
import type { Character, Edition, Numbers, Track } from './types.ts';

type Counts = Readonly<Record<string, number>>;
type Abilities = Character['abilities'];

interface CharacterSettings extends Partial<Omit<Character, 'abilities'>> {
  readonly in?: boolean;
  readonly abilities?: string[] | Readonly<Record<string, Partial<Numbers> | boolean>>;
}

interface File extends Partial<Omit<Edition, 'track' | 'characters'>> {
  readonly track?: Partial<Track> & { readonly clear?: boolean };
  readonly characters?: Readonly<Record<string, CharacterSettings>>;
}

const withoutZeros = (counts: Counts): Counts => without(counts, (count) => count === 0);

function trackOf(base: Track, changes: File['track'] = {}): Track {
  const { length = base.length, width = base.width, clear } = changes;
  const squares = (field: 'marks' | 'shifts'): Counts => {
    const old: Counts = clear ? {} : base[field];
    // A square past the finish is a mistake only if the file has put something new on it.
    const isCutOff = (value: number, at: string): boolean =>
      Number(at) >= length && value === old[at];
    return withoutZeros(without({ ...old, ...changes[field] }, isCutOff));
  };
  return { length, width, marks: squares('marks'), shifts: squares('shifts') };
}

function abilitiesOf(old: Abilities, changes: CharacterSettings['abilities'] = {}): Abilities {
  const wanted = Array.isArray(changes)
    ? Object.fromEntries(changes.map((id) => [id, true]))
    : { ...old, ...changes };
  return mapValues(
    without<object | boolean>(wanted, (numbers) => numbers === false),
    (numbers, id) => ({ ...ORIGINAL_NUMBERS[id], ...old[id], ...(numbers as object) }),
  );
}

function charactersOf(
  base: Edition['characters'],
  changes: File['characters'] = {},
): Record<string, object> {
  const characters = new Map<string, object>(Object.entries(base));
  for (const [id, { in: isIn = true, ...change }] of Object.entries(changes)) {
    const old = characters.get(id) as Character | undefined;
    if (!old && !change.role) {
      const advice = nearestHint(id, Object.keys(base), 'Give it one.');
      throw new EditionError(['characters', id], `is a new character with no role. ${advice}`);
    }
    const abilities = abilitiesOf(old?.abilities ?? {}, change.abilities);
    if (isIn) characters.set(id, { ...old, ...change, abilities });
    else characters.delete(id);
  }
  return Object.fromEntries(characters);
}

export function apply(base: Edition, settings: Settings): unknown {
  const { track, characters, ...rest } = settings as File;
  const edition = merged(base, rest);
  if (rest.startingHand === undefined && edition.handLimit < edition.startingHand) {
    const problem = `must be at least the starting hand, ${edition.startingHand}`;
    throw new EditionError(['handLimit'], problem);
  }
  // A rule that is off is left out, so that the original stays equal to itself in old records.
  return without(
    {
      ...edition,
      track: trackOf(base.track, track),
      deck: withoutZeros(edition.deck),
      characters: charactersOf(base.characters, characters),
    },
    (value) => value === false,
  );
}

/** What the original has and this edition lacks must be said, or it would come back. */
const withZeros = (original: Counts, counts: Counts): Counts => ({
  ...mapValues(original, () => 0),
  ...counts,
});

function spellCharacter({ abilities, ...rest }: Character, id: string): CharacterSettings {
  const original = Object.hasOwn(ORIGINAL.characters, id) ? ORIGINAL.characters[id] : undefined;
  const dropped = mapValues(original?.abilities ?? {}, () => false);
  const kept = mapValues(abilities, (numbers) => Object.keys(numbers).length === 0 || numbers);
  return { in: true, ...rest, abilities: { ...dropped, ...kept } };
}

export function spell(edition: Edition): Settings {
  const { track, startingHand, handLimit, actions } = edition;
  const squares = (field: 'marks' | 'shifts'): Counts =>
    without(withZeros(ORIGINAL.track[field], track[field]), (_, at) => Number(at) >= track.length);
  return {
    startingHand,
    handLimit,
    actions,
    exactFinish: edition.exactFinish ?? false,
    shiftsResolve: edition.shiftsResolve ?? false,
    track: { ...track, marks: squares('marks'), shifts: squares('shifts') },
    deck: withZeros(ORIGINAL.deck, edition.deck),
    characters: {
      ...mapValues(ORIGINAL.characters, () => ({ in: false })),
      ...mapValues(edition.characters, spellCharacter),
    },
  };
}
