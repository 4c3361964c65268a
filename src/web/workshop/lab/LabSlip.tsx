import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Edition } from '../../../engine/editions/editions.ts';
import { playsTheSame } from '../../../engine/editions/same.ts';
import type { Fit } from '../../../table/group-size.ts';
import { announce } from '../../../ui/Announcements.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { SwitchRow } from '../../../ui/workshop/rows.tsx';
import { useStore } from '../store.ts';
import { optionsToTry, type Workbench } from '../workbench.ts';
import { Findings } from './Findings.tsx';
import { Flask, ProgressLine } from './Progress.tsx';
import { fitted, TableChoice } from './TableChoice.tsx';
import './lab.css';

const GAMES = [200, 1000, 5000, 20_000];

const newSeed = (): string => String(Math.floor(Math.random() * 1_000_000));

/** Sets up a study of the draft, and shows how far it has come and what it found. */
export function LabSlip({
  workbench,
  edition,
}: {
  workbench: Workbench;
  edition: Edition;
}): ReactNode {
  const { game, box, editions, laboratory } = workbench;
  const { t, i18n } = useTranslation('workshop');
  const { progress, result, hasFailed } = useStore(laboratory);
  const [games, setGames] = useState(GAMES[1]!);
  const [bot, setBot] = useState('normal');
  const [wanted, setTable] = useState<Fit>();
  const [compares, setCompares] = useState(true);
  const button = useRef<HTMLButtonElement>(null);
  const usual = { players: game.usualPlayers, options: optionsToTry(workbench, edition) };
  const table = fitted(box.game, wanted ?? usual, edition);
  const differs = !playsTheSame(edition, editions.original);
  const botName = (name: string): string => t(`bots.${name}.name`, { ns: game.id });

  // A game played to try the draft should have the cores to itself.
  useEffect(() => laboratory.cancel, [laboratory]);

  async function measure(): Promise<void> {
    const against = differs && compares ? editions.original : undefined;
    await laboratory.measure({ ...table, games, seed: newSeed(), bots: [bot], edition, against });
    if (laboratory.get().result !== result) announce(t('lab.ready'));
  }

  function measureAgain(): void {
    button.current!.focus({ preventScroll: true });
    button.current!.closest('section')!.scrollIntoView({ block: 'start' });
    void measure();
  }

  return (
    <>
      <section className="ws-slip ws-lab">
        <div className="ws-lab-head">
          <Flask progress={progress} />
          <h2>{t('lab.title')}</h2>
          {progress ? (
            <ProgressLine progress={progress} />
          ) : (
            <p className="hint">{t('lab.about')}</p>
          )}
        </div>
        {!progress && (
          <>
            <Choice
              legend={t('lab.games')}
              values={GAMES}
              value={games}
              label={(count) => count.toLocaleString(i18n.language)}
              onChange={setGames}
            />
            <details>
              <summary>{t('lab.table', { bot: botName(bot), players: table.players })}</summary>
              <Choice
                legend={t('lab.bots')}
                values={Object.keys(box.bots)}
                value={bot}
                label={botName}
                onChange={setBot}
              />
              <TableChoice game={box.game} edition={edition} table={table} onChange={setTable} />
            </details>
            {differs && (
              <SwitchRow label={t('lab.compare')} isOn={compares} onChange={setCompares} />
            )}
          </>
        )}
        {hasFailed && (
          <p className="ws-refusal" role="alert">
            {t('lab.failed')}
          </p>
        )}
        {/* One button, so that the focus stays on it. */}
        <button
          ref={button}
          className={progress ? 'button' : 'button button-gold'}
          onClick={progress ? laboratory.cancel : () => void measure()}
        >
          <Icon name={progress ? 'close' : 'flask'} />
          {t(progress ? 'lab.cancel' : 'lab.measure')}
        </button>
        {progress && <p className="hint">{t('lab.meanwhile')}</p>}
      </section>
      {result && (
        <Findings
          result={result}
          onAgain={progress ? undefined : measureAgain}
          isStale={!playsTheSame(result.setup.edition ?? editions.original, edition)}
        />
      )}
    </>
  );
}
