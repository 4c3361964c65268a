import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAX_EDITION_NAME } from '../../engine/editions/limits.ts';
import { Icon } from '../../ui/Icon.tsx';
import { NameInput } from '../../ui/workshop/rows.tsx';
import { SmallBox } from '../me/SmallBox.tsx';
import type { Desk } from './desk.ts';
import { StartFrom } from './StartFrom.tsx';
import { useStore } from './store.ts';
import type { Workbench } from './workbench.ts';

function useUndoKeys(desk: Desk): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      desk[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [desk]);
}

export function BenchBar({ workbench, title }: { workbench: Workbench; title: string }): ReactNode {
  const { game, desk } = workbench;
  const { t } = useTranslation('workshop');
  const { past, present, future } = useStore(desk);
  useUndoKeys(desk);

  // Not `disabled`, which would drop the focus at the last step.
  const stepButton = (step: 'undo' | 'redo', isPossible: boolean): ReactNode => (
    <button
      className="icon-button"
      aria-label={t(step)}
      title={t(step)}
      aria-disabled={!isPossible}
      onClick={desk[step]}
    >
      <Icon name={step} />
    </button>
  );

  return (
    <header className="ws-bar">
      <Link className="icon-button" href="/workshop" aria-label={t('back')}>
        <Icon name="back" />
      </Link>
      <SmallBox game={game.id} />
      <h1>{title}</h1>
      <NameInput
        label={t('name')}
        name={present.name}
        placeholder={t('name')}
        maxLength={MAX_EDITION_NAME}
        onChange={desk.rename}
      />
      {stepButton('undo', past.length > 0)}
      {stepButton('redo', future.length > 0)}
      <StartFrom workbench={workbench} />
    </header>
  );
}
