import { changesIn, listLine } from '../../../engine/editions/differing.ts';
import type { Phrase } from '../../../engine/language.ts';
import { abilityTitle, abilityValues, characterName } from '../phrases.ts';
import type { Character, Edition } from './types.ts';

const roleOf = ({ role }: Character): Phrase => ({ key: `roles.${role}.name` });

/** An ability that is new or has new numbers is given as its card now reads. */
function abilityLines(id: string, edition: Edition, old?: Character): Phrase[] {
  const name = characterName(edition, id);
  const { abilities } = edition.characters[id]!;
  return changesIn(abilities, old?.abilities ?? {}).map(({ id: ability, now, was }) => {
    const values = { name, title: abilityTitle(ability) };
    if (!now) return { key: 'differences.loses', values };
    const text = { key: `abilities.${ability}.text`, values: abilityValues(edition.track, now) };
    const key = old && !was ? 'differences.gains' : 'differences.ability';
    return { key, values: { ...values, text } };
  });
}

function newcomerLines(id: string, edition: Edition): Phrase[] {
  const character = edition.characters[id]!;
  const titles = Object.keys(character.abilities).map(abilityTitle);
  const key = titles.length > 0 ? 'differences.newcomer' : 'differences.blankNewcomer';
  const values = { name: characterName(edition, id), role: roleOf(character), titles };
  return [{ key, values }, ...abilityLines(id, edition)];
}

function changeLines(id: string, edition: Edition, from: Edition): Phrase[] {
  const [now, was] = [edition.characters[id]!, from.characters[id]!];
  const name = characterName(edition, id);
  const lines: Phrase[] = [];
  if (now.name !== was.name) {
    lines.push({ key: 'differences.renamed', values: { name, was: characterName(from, id) } });
  }
  if (now.role !== was.role) {
    lines.push({ key: 'differences.role', values: { name, role: roleOf(now), was: roleOf(was) } });
  }
  if (now.look !== was.look) {
    lines.push(
      now.look
        ? { key: 'differences.look', values: { name, other: { key: `characters.${now.look}` } } }
        : { key: 'differences.ownLook', values: { name } },
    );
  }
  return [...lines, ...abilityLines(id, edition, was)];
}

export function characterLines(edition: Edition, from: Edition): Phrase[] {
  const changes = changesIn(edition.characters, from.characters);
  const dropped = changes.filter(({ now }) => !now).map(({ id }) => characterName(from, id));
  return [
    ...listLine('differences.leftOut', dropped),
    ...changes.flatMap(({ id, was }) => (was ? [] : newcomerLines(id, edition))),
    ...changes.flatMap(({ id, now, was }) => (now && was ? changeLines(id, edition, from) : [])),
  ];
}
