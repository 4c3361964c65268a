import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { onShelf } from '../../games/boards.ts';
import { hasEditions } from '../../games/editions.ts';
import { cssVariables } from '../../ui/css.ts';
import { Icon } from '../../ui/Icon.tsx';
import { ClockChoice } from '../company/ClockChoice.tsx';
import { EditionChoice } from '../edition/EditionChoice.tsx';
import { GameChoices } from '../evening/GameChoices.tsx';
import { HintChoice } from '../hint/HintChoice.tsx';
import { isOnDevice } from '../offline/device-ids.ts';
import { TableOptions } from './TableOptions.tsx';

type RuleSheetProps = ComponentProps<typeof TableOptions> &
  ComponentProps<typeof ClockChoice> &
  ComponentProps<typeof HintChoice> & { switchGame: (game: string) => void };

/** All that the host decides but the seats. A position has settled the edition and the options. */
export function RuleSheet({ switchGame, ...setup }: RuleSheetProps): ReactNode {
  const { t } = useTranslation();
  const [isSwitching, setSwitching] = useState(false);
  const { snapshot, game } = setup;
  const configure = snapshot.past === undefined ? setup.configure : undefined;
  return (
    <section
      className="card lobby-options"
      style={cssVariables({ '--band': onShelf(game.id).boxColour })}
    >
      <h2>
        <Icon name="book" />
        {t('lobby.options')}
      </h2>
      {configure && hasEditions(game.id) && <EditionChoice snapshot={snapshot} />}
      <TableOptions {...setup} configure={configure} />
      {!isOnDevice(snapshot.id) && <ClockChoice {...setup} />}
      {onShelf(game.id).hasCoach && <HintChoice {...setup} />}
      {configure && (
        <button className="button" onClick={() => setSwitching(true)}>
          <Icon name="box" />
          {t('evening:anotherGame')}
        </button>
      )}
      {isSwitching && (
        <GameChoices
          snapshot={snapshot}
          onChoose={switchGame}
          onClose={() => setSwitching(false)}
        />
      )}
    </section>
  );
}
