import { useState, type ReactNode } from 'react';
import { teamOf } from '../../../engine/game.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { SituationEditorProps } from '../../../ui/sandbox.ts';
import { useMedia } from '../../../ui/use-media.ts';
import { Meadow } from '../board/art/Meadow.tsx';
import { CharacterCard } from '../board/cards/CharacterCard.tsx';
import { entrantsOf } from '../board/scene.ts';
import type { Edition } from '../edition/types.ts';
import { characterName } from '../phrases.ts';
import { openViewOf } from '../view.ts';
import { useSandboxWords, type Editing } from './editing.ts';
import { fitted } from './fit.ts';
import { PlacingTrack } from './PlacingTrack.tsx';
import { RacerForm } from './RacerForm.tsx';
import { Seats } from './Seats.tsx';
import { arranged, type RaceSituation } from './situation.ts';
import { TableForm } from './TableForm.tsx';
import '../board/board.css';
import './editor.css';

/** Here the table's form has a column of its own. */
const WITH_TABLE = '(min-aspect-ratio: 3/2) and (min-width: 1240px) and (min-height: 600px)';

export function Editor(props: SituationEditorProps<RaceSituation, Edition>): ReactNode {
  const { edition, situation, onChange, deciding, foot } = props;
  const t = useSandboxWords();
  const [touched, choose] = useState(situation.first);
  const [isTableOpen, setTableOpen] = useState(false);
  const hasRoom = useMedia(WITH_TABLE);

  const chosenSeat = Math.min(touched, situation.racers.length);
  const players = situation.racers.map(({ character }, index) => ({
    seat: index + 1,
    name: t(characterName(edition, character)),
    pawn: teamOf(index + 1, situation.teams) - 1,
    bot: true,
    you: index + 1 === chosenSeat,
    isOnThisDevice: true,
  }));
  const entrants = entrantsOf(openViewOf(arranged(edition, situation)), players);
  const chosen = entrants[chosenSeat - 1]!;
  const change = (next: RaceSituation): void => onChange(fitted(edition, next));
  const editing: Editing = { edition, situation, change, entrants, chosen, choose };
  const closeTable = (): void => setTableOpen(false);
  const table = (
    <TableForm {...editing} onReplaced={closeTable}>
      {deciding}
    </TableForm>
  );

  return (
    <div className="tr-board tr-sandbox">
      <Meadow />
      {hasRoom && (
        <section className="card tr-sandbox-table">
          <h2>{t('table.title')}</h2>
          {table}
        </section>
      )}
      <div className="tr-stage">
        <PlacingTrack {...editing} />
      </div>
      <div className="tr-side">
        <div className="tr-sandbox-seats">
          <Seats {...editing} />
          {!hasRoom && (
            <button
              className="tr-tile-button"
              aria-haspopup="dialog"
              onClick={() => setTableOpen(true)}
            >
              <Icon name="friends" />
              {t('table.button')}
            </button>
          )}
        </div>
        <RacerForm {...editing} />
        <div className="tr-sandbox-card" role="group" aria-label={chosen.name} tabIndex={0}>
          <CharacterCard edition={edition} character={chosen.character!} withRulings />
        </div>
        {foot}
      </div>
      {isTableOpen && !hasRoom && (
        <Dialog title={t('table.title')} onClose={closeTable}>
          {table}
        </Dialog>
      )}
    </div>
  );
}
