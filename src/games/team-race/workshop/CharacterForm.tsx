import { useState, type ReactNode } from 'react';
import { isSame } from '../../../engine/editions/same.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { itemIn } from '../../../ui/workshop/collection.ts';
import { NameInput } from '../../../ui/workshop/rows.tsx';
import { Mascot } from '../board/art/Mascot.tsx';
import { MAX_CHARACTER_NAME } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import { ROLES, type Character, type Edition, type Numbers } from '../edition/types.ts';
import { lookOf } from '../looks.ts';
import { abilityTitle, characterName } from '../phrases.ts';
import { AbilityList } from './AbilityList.tsx';
import { AbilityNumber } from './AbilityNumber.tsx';
import { isNeeded, withAbility, withCharacter, withoutAbility } from './cast-edits.ts';
import { useWords } from './use-words.ts';

const LOOKS = Object.keys(ORIGINAL.characters);

export function CharacterForm(props: EditorProps<Edition> & { id: string }): ReactNode {
  const { id, edition, onChange } = props;
  const t = useWords();
  const [isPicking, setPicking] = useState(false);
  const character = edition.characters[id]!;
  const original = itemIn(ORIGINAL.characters, id);
  const canBe = (role: string): boolean => role === 'core' || !isNeeded(edition, id);
  const set = (next: Character, gesture?: string): void =>
    onChange(withCharacter(edition, id, next), gesture);

  const abilities = (
    <>
      {Object.entries(character.abilities).map(([ability, numbers]) => (
        <section key={ability} className="tr-ability-form" aria-label={t(abilityTitle(ability))}>
          <div className="ws-row">
            <h3>{t(abilityTitle(ability))}</h3>
            <IconButton
              icon="close"
              label={t('cast.dropAbility', { ability: abilityTitle(ability) })}
              onClick={() => set(withoutAbility(character, ability))}
            />
          </div>
          {(Object.keys(numbers) as (keyof Numbers)[]).map((name) => (
            <AbilityNumber
              key={name}
              ability={ability}
              name={name}
              value={numbers[name]!}
              onChange={(value) => set(withAbility(character, ability, { [name]: value }))}
            />
          ))}
        </section>
      ))}
      <button className="button" onClick={() => setPicking(true)}>
        <Icon name="plus" />
        {t('cast.addAbility')}
      </button>
    </>
  );

  const identity = (
    <div className="tr-identity">
      <label>
        <span className="label">{t('cast.name')}</span>
        <NameInput
          label={t('cast.name')}
          name={character.name}
          placeholder={t(characterName(ORIGINAL, id))}
          maxLength={MAX_CHARACTER_NAME}
          onChange={(name) => set({ ...character, name }, `name of ${id}`)}
        />
      </label>
      <Choice
        legend={t('cast.role')}
        values={ROLES}
        value={character.role}
        label={(role) => t(`roles.${role}.name`)}
        isAllowed={canBe}
        onChange={(role) => set({ ...character, role })}
      />
      <Choice
        legend={t('cast.look')}
        values={LOOKS}
        value={lookOf(edition, id).mascot}
        label={(look) => (
          <>
            <Mascot character={look} />
            <span className="for-screen-readers">{t(`characters.${look}`)}</span>
          </>
        )}
        onChange={(look) => set({ ...character, look: look === id ? undefined : look })}
      />
    </div>
  );

  // An original is mostly opened for its numbers, and a new one first needs a name.
  return (
    <>
      {original ? abilities : identity}
      {original ? identity : abilities}
      {original && !isSame(character, original) && canBe(original.role) && (
        <button className="button" onClick={() => set(original)}>
          <Icon name="undo" />
          {t('cast.putBack')}
        </button>
      )}
      {isPicking && (
        <Dialog title={t('cast.addAbility')} onClose={() => setPicking(false)}>
          <AbilityList
            edition={edition}
            character={character}
            onPick={(ability) => {
              set(withAbility(character, ability));
              setPicking(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
