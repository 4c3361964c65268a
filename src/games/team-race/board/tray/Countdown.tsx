import type { ReactNode } from 'react';
import type { StandingSettings } from '../../../../ui/board.ts';
import { cssVariables } from '../../../../ui/css.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { useWords } from '../use-words.ts';

interface CountdownProps {
  ms: number;
  standing: StandingSettings | undefined;
}

/** The time that a question has left, and a button that takes the limit away. */
export function Countdown({ ms, standing }: CountdownProps): ReactNode {
  const t = useWords();
  const wait = standing && ((): void => standing.change('pause', 'wait'));
  useHotkeys({ w: wait });
  return (
    <>
      {wait && (
        <button className="tr-wait" aria-keyshortcuts="W" onClick={wait}>
          <Icon name="pause" />
          {t('standing.wait')}
        </button>
      )}
      <i className="tr-countdown" style={cssVariables({ '--pause': `${ms}ms` })} />
    </>
  );
}
