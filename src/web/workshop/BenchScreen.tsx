import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Edition } from '../../engine/editions/editions.ts';
import { isSame } from '../../engine/editions/same.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useMedia } from '../../ui/use-media.ts';
import { useBenchWords } from '../../ui/workshop/bench.ts';
import { Pin } from '../../ui/workshop/PutBack.tsx';
import { showProblem } from '../frame/problems.ts';
import { usePageTitle } from '../me/title.ts';
import { Actions } from './Actions.tsx';
import { BenchBar } from './BenchBar.tsx';
import { Changes } from './Changes.tsx';
import { LabSlip } from './lab/LabSlip.tsx';
import { TabProgress } from './lab/Progress.tsx';
import { Pencil } from './Pencil.tsx';
import { useStore } from './store.ts';
import type { Workbench } from './workbench.ts';
import './bars.css';
import './bench.css';
import './dialogs.css';

/** With this much room the lab lies beside the editors, and with less it is a tab. */
const SIDE_BY_SIDE = '(width >= 1100px)';
const LAB = 'lab';

/** By game, so that a designer comes back from the sandbox or a table to the same tab. */
const lastTabs = new Map<string, string>();

export function BenchScreen({ workbench }: { workbench: Workbench }): ReactNode {
  const { game, bench, editions, desk, laboratory } = workbench;
  const { t } = useTranslation('workshop');
  const own = useBenchWords(game.id);
  const { present: edition, isUnsaved } = useStore(desk);
  // Only the result, so that the lab's progress does not draw the editors again.
  const result = useSyncExternalStore(laboratory.subscribe, () => laboratory.get().result);
  const isWide = useMedia(SIDE_BY_SIDE);
  const [tab, setTab] = useState(lastTabs.get(game.id) ?? bench.parts[0]!.id);
  useEffect(() => void lastTabs.set(game.id, tab), [game, tab]);
  const part = bench.parts.find(({ id }) => id === tab) ?? (isWide ? bench.parts[0] : undefined);
  const title = t('titleOf', { game: own('title') });
  const [, navigate] = useLocation();
  usePageTitle(title);

  const tryOut = (character: string): void =>
    navigate(`/workshop/${game.id}/sandbox?${new URLSearchParams({ character })}`);

  function edit(next: Edition, gesture?: string): void {
    try {
      desk.edit(next, gesture);
    } catch (error) {
      showProblem(error);
    }
  }

  return (
    <div className="ws-bench wood">
      <BenchBar workbench={workbench} title={title} />
      <nav className="ws-tabs" aria-label={t('tabs')}>
        {bench.parts.map(({ id, icon, fields }) => (
          <button key={id} aria-current={id === part?.id} onClick={() => setTab(id)}>
            <Icon name={icon} />
            {own(`parts.${id}`)}
            {fields.some((field) => !isSame(edition[field], editions.original[field])) && <Pin />}
          </button>
        ))}
        {!isWide && (
          <button aria-current={!part} onClick={() => setTab(LAB)}>
            <Icon name="flask" />
            {t('lab.title')}
            <TabProgress laboratory={laboratory} />
          </button>
        )}
      </nav>
      <main className="ws-mat ws-ruled">
        {isWide && <Pencil />}
        {isUnsaved && (
          <p className="ws-unsaved" role="alert">
            <Icon name="warning" />
            {t('unsaved')}
          </p>
        )}
        {part && (
          <div className="ws-stage">
            <part.Editor
              edition={edition}
              measured={result?.characters}
              onChange={edit}
              onTry={game.loadSandbox && tryOut}
            />
          </div>
        )}
        <div className="ws-notes" hidden={!isWide && Boolean(part)}>
          <Changes editions={editions} edition={edition} />
          <LabSlip workbench={workbench} edition={edition} />
        </div>
      </main>
      <Actions workbench={workbench} edition={edition} />
    </div>
  );
}
