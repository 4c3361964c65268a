import { useState, type ReactNode } from 'react';
import { Pawn } from '../../../ui/Pawn.tsx';
import { Mascot } from '../board/art/Mascot.tsx';
import { CharacterCard } from '../board/cards/CharacterCard.tsx';
import { useRoving } from '../board/use-roving.ts';
import { ROLES } from '../edition/types.ts';
import { characterName } from '../phrases.ts';
import { useSandboxWords, type Editing } from './editing.ts';
import { withCharacter } from './situation.ts';
import './pickers.css';

/** Any character may take any seat. A touch shows its card, and the button under that seats it. */
export function CharacterPicker(props: Editing & { onDone: () => void }): ReactNode {
  const { edition, situation, entrants, chosen, change, onDone } = props;
  const t = useSandboxWords();
  const [shown, show] = useState(chosen.character!);
  const ids = ROLES.flatMap((role) =>
    Object.keys(edition.characters).filter((id) => edition.characters[id]!.role === role),
  );
  const holderOf = (id: string): Editing['chosen'] | undefined =>
    entrants.find(({ character }) => character === id);
  const isSwap = (holderOf(shown) ?? chosen) !== chosen;
  const character = characterName(edition, shown);

  function seat(): void {
    change(withCharacter(situation, chosen.seat, shown));
    onDone();
  }

  return (
    <div className="tr-cast-picker">
      <div className="tr-cast-faces" {...useRoving()} aria-label={t('options.characters.title')}>
        {ids.map((id) => {
          const holder = holderOf(id);
          return (
            <button
              key={id}
              aria-pressed={id === shown}
              data-autofocus={id === chosen.character || undefined}
              onClick={() => show(id)}
            >
              <Mascot edition={edition} character={id} />
              <span className="one-line">{t(characterName(edition, id))}</span>
              {holder && <Pawn pawn={holder.pawn} />}
            </button>
          );
        })}
      </div>
      <div className="tr-cast-card" role="group" aria-label={t(character)} tabIndex={0}>
        <CharacterCard edition={edition} character={shown} />
      </div>
      <button className="button button-gold" onClick={seat}>
        {t(isSwap ? 'racer.swap' : 'draft.pick', { character })}
      </button>
    </div>
  );
}
