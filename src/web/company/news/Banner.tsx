import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { useAction } from '../../use-action.ts';

interface BannerProps {
  icon: IconName;
  text: string;
  answers?: readonly { label: string; act: () => Promise<unknown>; isQuiet?: boolean }[];
}

/** A strip under the top bar. It takes its room from the board, and so covers nothing. */
export function Banner({ icon, text, answers = [] }: BannerProps): ReactNode {
  const [run, isBusy] = useAction();
  return (
    <div className="banner">
      <Icon name={icon} />
      <p>{text}</p>
      {answers.map(({ label, act, isQuiet }) => (
        <button key={label} data-quiet={isQuiet} disabled={isBusy} onClick={() => run(act)}>
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
