import { useEffect, useState, type ReactNode } from 'react';
import { problems, problemText } from './problems.ts';

const SHOWN_MS = 5000;

/** Shows the latest problem for a few seconds. */
export function Toast(): ReactNode {
  const [code, setCode] = useState<string>();

  useEffect(() => {
    let timer: number | undefined;
    const show = (event: Event): void => {
      setCode((event as CustomEvent<string>).detail);
      clearTimeout(timer);
      timer = window.setTimeout(() => setCode(undefined), SHOWN_MS);
    };
    problems.addEventListener('problem', show);
    return () => problems.removeEventListener('problem', show);
  }, []);

  return <div role="alert">{code && <p className="toast">{problemText(code)}</p>}</div>;
}
