import { useState, type ReactNode } from 'react';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { freshId } from '../../../ui/workshop/collection.ts';
import { Held } from '../../../ui/workshop/Held.tsx';
import { NewPiece, Piece } from '../../../ui/workshop/Piece.tsx';
import { Pin } from '../../../ui/workshop/PutBack.tsx';
import { SwitchRow } from '../../../ui/workshop/rows.tsx';
import { useSpread } from '../../../ui/workshop/use-spread.ts';
import { RoleIcon } from '../board/art/RoleIcon.tsx';
import { CharacterCard } from '../board/cards/CharacterCard.tsx';
import { MAX_CHARACTERS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import { ROLES, type Edition, type Role } from '../edition/types.ts';
import { characterName } from '../phrases.ts';
import { isNeeded } from './cast-edits.ts';
import { CharacterForm } from './CharacterForm.tsx';
import { useWords } from './use-words.ts';
import './cast-editor.css';

export function CastEditor(props: EditorProps<Edition>): ReactNode {
  const { edition, measured, onChange, onTry } = props;
  const t = useWords();
  const [role, setRole] = useState<Role>('core');
  const { all, held, hold, isIn, isChanged, setIn, put, discard } = useSpread(
    ORIGINAL.characters,
    edition.characters,
    (characters) => onChange({ ...edition, characters }),
  );
  const shown = { ...edition, characters: all };
  const idsOf = (wanted: Role): string[] =>
    Object.keys(all).filter((id) => all[id]!.role === wanted);
  const nameOf = (id: string): string => t(characterName(shown, id));
  const hasRoom = Object.keys(edition.characters).length < MAX_CHARACTERS;
  const canSwitch = (id: string): boolean => (isIn(id) ? !isNeeded(edition, id) : hasRoom);

  function add(): void {
    const { id, number } = freshId(all);
    put(id, { role, name: t('cast.newName', { number }), abilities: {} });
    hold(id);
  }

  return (
    <div className="ws-scroll tr-bench tr-cast">
      <Choice
        legend={t('cast.role')}
        values={ROLES}
        value={role}
        label={(one) => (
          <span>
            <RoleIcon role={one} />
            {t(`roles.${one}.name`)}
            {idsOf(one).some(isChanged) && <Pin />}
          </span>
        )}
        onChange={setRole}
      />
      <h2 className="for-screen-readers">{t(`roles.${role}.name`)}</h2>
      <ul className="ws-spread">
        {idsOf(role).map((id) => (
          <Piece
            key={id}
            label={t('cast.change', { name: nameOf(id) })}
            isChanged={isChanged(id)}
            stamp={isIn(id) ? undefined : t('cast.out')}
            measured={measured?.find((one) => one.id === id)}
            onOpen={() => hold(id)}
          >
            <CharacterCard edition={shown} character={id} />
          </Piece>
        ))}
        {hasRoom && <NewPiece label={t('cast.new')} onClick={add} />}
      </ul>
      {held && (
        <Held
          title={nameOf(held)}
          piece={<CharacterCard edition={shown} character={held} />}
          onDiscard={discard}
          onClose={() => {
            setRole(all[held]!.role);
            hold(undefined);
          }}
        >
          <SwitchRow
            label={t('cast.in')}
            isOn={isIn(held)}
            onChange={canSwitch(held) ? (isWanted) => setIn(held, isWanted) : undefined}
          />
          {isNeeded(edition, held) && <p className="hint">{t('cast.needed')}</p>}
          {isIn(held) && <CharacterForm id={held} edition={edition} onChange={onChange} />}
          {isIn(held) && onTry && (
            <button className="button button-gold" onClick={() => onTry(held)}>
              <Icon name="die" />
              {t('cast.try')}
            </button>
          )}
        </Held>
      )}
    </div>
  );
}
