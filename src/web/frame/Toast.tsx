import { useEffect, useState, type ReactNode } from 'react';
import { announce } from '../../ui/Announcements.tsx';
import { problems, problemText } from './problems.ts';

const SHOWN_MS = 5000;

/** Only a popover can lie over an open dialog. */
const raise = (toast: HTMLElement | null): void => toast?.showPopover();

/** Shows the latest problem for a few seconds. */
export function Toast(): ReactNode {
  const [problem, setProblem] = useState<{ code: string; at: number }>();

  useEffect(() => {
    let timer: number | undefined;
    const show = (event: Event): void => {
      const { detail } = event as CustomEvent<string>;
      setProblem({ code: detail, at: event.timeStamp });
      // Behind an open dialog the page is inert, and its alert is silent.
      if (document.querySelector('dialog[open]')) announce(problemText(detail));
      clearTimeout(timer);
      timer = window.setTimeout(() => setProblem(undefined), SHOWN_MS);
    };
    problems.addEventListener('problem', show);
    return () => problems.removeEventListener('problem', show);
  }, []);

  return (
    <div role="alert">
      {problem && (
        <p key={problem.at} ref={raise} className="toast" popover="manual">
          {problemText(problem.code)}
        </p>
      )}
    </div>
  );
}
