import { useState, type ReactNode } from 'react';
import { characterName } from '../phrases.ts';
import { charactersFor } from '../seats.ts';
import { Mascot } from './art/Mascot.tsx';
import { RoleIcon } from './art/RoleIcon.tsx';
import { CharacterCard } from './cards/CharacterCard.tsx';
import type { RaceScene } from './scene.ts';
import { useWords } from './use-words.ts';
import './draft.css';

/** The characters that the viewer may still pick, or else those open to the seat that is picking. */
export function Draft({ scene }: { scene: RaceScene }): ReactNode {
  const t = useWords();
  const { view, me, legal, play, skip } = scene;
  const seat = me && !me.character ? me.seat : view.cast.length + 1;
  const offered = charactersFor(view, seat);
  const [touched, touch] = useState<string>();
  const shown = offered.find((id) => id === touched) ?? offered[0]!;
  const pick = legal.find(({ name }) => name === shown);

  return (
    <div className="tr-draft">
      <div className="tr-gallery" role="group" aria-label={t('options.characters.title')}>
        {offered.map((id) => (
          <button key={id} aria-pressed={id === shown} onClick={() => touch(id)}>
            <Mascot character={id} />
            <span>
              <RoleIcon role={view.edition.characters[id]!.role} />
              {t(characterName(id))}
            </span>
          </button>
        ))}
      </div>
      <div className="tr-draft-card" tabIndex={0}>
        <CharacterCard edition={view.edition} character={shown} />
      </div>
      <div className="tr-draft-foot">
        {pick ? (
          <button className="button button-gold" data-primary onClick={() => play(pick)}>
            {t('draft.pick', { character: characterName(shown) })}
          </button>
        ) : (
          skip
        )}
      </div>
    </div>
  );
}
