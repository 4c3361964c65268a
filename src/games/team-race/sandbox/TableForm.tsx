import type { ReactNode } from 'react';
import { Choice } from '../../../ui/Choice.tsx';
import { Mascot } from '../board/art/Mascot.tsx';
import { teamRace } from '../rules.ts';
import { TEAM_SIZES } from '../seats.ts';
import { useSandboxWords, type Editing } from './editing.ts';
import { resized, tableSizes } from './fit.ts';
import { READY_MADE, readyMade } from './ready-made.ts';
import type { RaceSituation } from './situation.ts';
import './pickers.css';

interface TableFormProps extends Editing {
  /** A ready-made situation has taken the place of the old one. */
  onReplaced: () => void;
  children: ReactNode;
}

export function TableForm(props: TableFormProps): ReactNode {
  const { edition, situation, change, choose, onReplaced, children } = props;
  const t = useSandboxWords();
  const { teams, racers, withBots } = situation;
  const teamSize = racers.length / teams;

  function startFrom(ready: RaceSituation): void {
    change({ ...ready, withBots });
    choose(ready.first);
    onReplaced();
  }

  return (
    <>
      <Choice
        legend={t('options.teams.title')}
        values={teamRace.options.teams}
        value={teams}
        label={String}
        isAllowed={(teams) => tableSizes(edition, teams).length > 0}
        onChange={(teams) => change(resized(edition, situation, teams, teamSize))}
      />
      <Choice
        legend={t('table.teamSize')}
        values={TEAM_SIZES}
        value={teamSize}
        label={String}
        isAllowed={(size) => tableSizes(edition, teams).includes(size * teams)}
        onChange={(size) => change(resized(edition, situation, teams, size))}
      />
      {children}
      <div className="tr-ready-made" role="group" aria-label={t('readyMade.title')}>
        <p className="label">{t('readyMade.title')}</p>
        {READY_MADE.map((name) => {
          const ready = readyMade(edition, name);
          return (
            <button key={name} className="button" onClick={() => startFrom(ready)}>
              <Mascot edition={edition} character={ready.racers[ready.first - 1]!.character} />
              {t(`readyMade.${name}`)}
            </button>
          );
        })}
      </div>
    </>
  );
}
