import { useEffect, useState } from 'react';
import { api } from './api.ts';
import { showProblem } from './frame/problems.ts';

/** What the server answers at a path, once it has. */
export function useFetched<Answer>(path: string): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => void api<Answer>('GET', path).then(setAnswer, showProblem), [path]);
  return answer;
}
