import { clsx } from 'clsx';
import { useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { markIf } from '../../../ui/advised.ts';
import { pawnStyle } from '../../../ui/Pawn.tsx';
import { characterName } from '../phrases.ts';
import { charactersFor } from '../seats.ts';
import { Driver } from './art/Driver.tsx';
import { RoleIcon } from './art/RoleIcon.tsx';
import { CharacterCard } from './cards/CharacterCard.tsx';
import { abilityLines } from './describe.ts';
import type { RaceScene } from './scene.ts';
import { useRoving } from './use-roving.ts';
import { useWords } from './use-words.ts';
import './draft.css';

/** The characters that the viewer may still pick, or else those open to the seat that is picking. */
export function Draft({ scene }: { scene: RaceScene }): ReactNode {
  const t = useWords();
  const { view, me, legal, advised, play, skip, entrants } = scene;
  const seat = me && !me.character ? me.seat : view.cast.length + 1;
  const offered = charactersFor(view, seat);
  const [touched, touch] = useState<string>();
  const shown = offered.find((id) => id === touched) ?? offered[0]!;
  const pick = legal.find(({ name }) => name === shown);
  const best = advised?.[0]?.move.name;
  const gallery = useRoving();
  const confirm = useRef<HTMLButtonElement>(null);

  const about = (id: string): string =>
    [{ key: `roles.${view.edition.characters[id]!.role}.name` }, ...abilityLines(view, id)]
      .map((line) => t(line))
      .join(' · ');
  function choose(id: string, { detail }: MouseEvent): void {
    touch(id);
    const isByKey = detail === 0;
    if (isByKey) confirm.current?.focus();
  }
  function backOut({ key }: KeyboardEvent): void {
    if (key === 'Escape')
      gallery.ref.current!.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
  }

  return (
    <div className="tr-draft" style={pawnStyle(entrants[seat - 1]!.pawn)}>
      <div className="tr-gallery" {...gallery} aria-label={t('options.characters.title')}>
        {offered.map((id) => (
          <button
            key={id}
            {...markIf(id === best && id !== shown)}
            aria-pressed={id === shown}
            aria-description={about(id)}
            onFocus={() => touch(id)}
            onClick={(click) => choose(id, click)}
          >
            <Driver edition={view.edition} character={id} />
            <span className={clsx(characterName(view.edition, id).values && 'one-line')}>
              <RoleIcon role={view.edition.characters[id]!.role} />
              {t(characterName(view.edition, id))}
            </span>
          </button>
        ))}
      </div>
      <div
        className="tr-draft-card"
        role="group"
        aria-label={t(characterName(view.edition, shown))}
        tabIndex={0}
      >
        <CharacterCard edition={view.edition} character={shown} />
      </div>
      <div className="tr-draft-foot">
        {pick ? (
          <button
            ref={confirm}
            className="button button-gold"
            data-primary
            {...markIf(shown === best)}
            onKeyDown={backOut}
            onClick={() => play(pick)}
          >
            {t('draft.pick', { character: characterName(view.edition, shown) })}
          </button>
        ) : (
          skip
        )}
      </div>
    </div>
  );
}
