import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Edition } from '../../engine/editions/editions.ts';
import { writeEditionFile } from '../../engine/editions/write-file.ts';
import { fitUnder } from '../../table/group-size.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { useGoToTable, type Arrival } from '../go-to-table.ts';
import { openTable } from '../offline/open-table.ts';
import { PrintButton } from '../print/PrintButton.tsx';
import { useAction } from '../use-action.ts';
import { download, fileNameOf } from './files.ts';
import { useEditionWords } from './use-edition-words.ts';
import { optionsToTry, type Workbench } from './workbench.ts';

interface ActionsProps {
  workbench: Workbench;
  edition: Edition;
}

/** The ways in which a draft leaves the bench. */
export function Actions(props: ActionsProps): ReactNode {
  const { game } = props.workbench;
  const { t } = useTranslation('workshop');
  const [open, setOpen] = useState<'download' | 'play'>();
  const close = (): void => setOpen(undefined);
  return (
    <footer className="ws-actions">
      <button className="tool-button" onClick={() => setOpen('download')}>
        <Icon name="download" />
        {t('download.title')}
      </button>
      {game.hasPrintSet && (
        <PrintButton game={game.id} edition={props.edition} className="tool-button" />
      )}
      {game.loadSandbox && (
        <Link className="tool-button" href={`/workshop/${game.id}/sandbox`}>
          <Icon name="die" />
          {t('sandbox')}
        </Link>
      )}
      <button className="button button-gold" onClick={() => setOpen('play')}>
        <Icon name="play" />
        {t('play.title')}
      </button>
      {open && (
        <Dialog title={t(`${open}.title`)} onClose={close}>
          {open === 'play' ? <Tables {...props} /> : <Downloads {...props} onDone={close} />}
        </Dialog>
      )}
    </footer>
  );
}

interface WayProps {
  icon: IconName;
  /** Where the catalogue has its `name` and `about`. */
  words: string;
  isBusy?: boolean;
  onClick: () => void;
}

function Way({ icon, words, isBusy, onClick }: WayProps): ReactNode {
  const { t } = useTranslation('workshop');
  return (
    <button className="button ws-way" disabled={isBusy} onClick={onClick}>
      <Icon name={icon} />
      <span>
        {t(`${words}.name`)} <small>{t(`${words}.about`)}</small>
      </span>
    </button>
  );
}

function Downloads(props: ActionsProps & { onDone: () => void }): ReactNode {
  const { workbench, edition, onDone } = props;
  const { editions } = workbench;
  const say = useEditionWords(editions.game);

  function save(onlyChanges: boolean): void {
    const text = writeEditionFile(edition, editions, { say, onlyChanges });
    download(`${fileNameOf(editions.game, edition.name)}.yaml`, 'application/yaml', text);
    onDone();
  }

  return (
    <>
      <Way icon="pencil" words="download.changes" onClick={() => save(true)} />
      <Way icon="words" words="download.whole" onClick={() => save(false)} />
    </>
  );
}

function Tables({ workbench, edition }: ActionsProps): ReactNode {
  const { game, box } = workbench;
  const goToTable = useGoToTable();
  const [run, isBusy] = useAction();

  /** A table as near to this size as the edition has enough in it for. */
  function open(arrival: Arrival, wanted: number, bots: readonly string[] = []): void {
    const table = fitUnder(box.game, optionsToTry(workbench, edition), wanted, edition);
    const request = { game: game.id, edition, ...table, bots: bots.slice(0, table.players - 1) };
    run(async () => goToTable(await openTable(request, { forFriends: arrival.inviting }), arrival));
  }

  const { quickBots, usualPlayers } = game;
  return (
    <>
      <Way
        icon="bot"
        words="play.bots"
        isBusy={isBusy}
        onClick={() => open({ start: true }, quickBots.length + 1, quickBots)}
      />
      <Way
        icon="friends"
        words="play.friends"
        isBusy={isBusy}
        onClick={() => open({ inviting: true }, usualPlayers)}
      />
      <Way
        icon="phone"
        words="play.device"
        isBusy={isBusy}
        onClick={() => open({ sharing: true }, usualPlayers)}
      />
    </>
  );
}
