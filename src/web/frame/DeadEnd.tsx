import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Die } from '../../ui/Die.tsx';
import { usePageTitle } from '../me/title.ts';
import { Nook } from './Nook.tsx';
import { problemText } from './problems.ts';
import './frame.css';

/** A page that can't be shown, with the reason and a way on. */
export function DeadEnd({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  usePageTitle(problemText(code));
  return (
    <Nook className="dead-end">
      <div className="dead-end-dice" aria-hidden>
        <Die value={1} seed={3} />
        <Die value={1} seed={8} />
      </div>
      <h1>{problemText(code)}</h1>
      <div className="button-row">
        {!code.startsWith('no-such') && (
          <button className="button button-cream" onClick={() => location.reload()}>
            {t('reload')}
          </button>
        )}
        <a className="button button-gold" href="/">
          {t('toParlour')}
        </a>
      </div>
    </Nook>
  );
}

/** Catches a crash, or code that failed to load, which would otherwise leave a blank page. */
export class Breakdown extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <DeadEnd code="unknown" /> : this.props.children;
  }
}
