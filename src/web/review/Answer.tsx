import type { ReactNode } from 'react';
import type { Advice, Candidate } from '../../engine/advice.ts';
import { AdviceText } from '../hint/AdviceText.tsx';
import type { Viewing } from '../replay/viewing.ts';
import { withNames } from '../../engine/stand-ins.ts';
import { useSideBySide } from './use-side-by-side.ts';
import { useWording } from './use-wording.ts';

const MOST_BARS = { above: 3, beside: 5 };

interface AnswerProps {
  viewing: Viewing;
  advice: Advice;
  /** A move that has just been named. If it is the answer, only the reason is left to give. */
  beside: Candidate | undefined;
}

export function Answer({ viewing, advice, beside }: AnswerProps): ReactNode {
  const { candidates, isMix, reason } = advice;
  const { coach } = useWording(viewing);
  const most = useSideBySide() ? MOST_BARS.beside : MOST_BARS.above;
  if (!isMix && beside === candidates[0]) return <p className="note-reason">{coach(reason)}</p>;

  const names = viewing.players.map(({ name }) => name);
  const named = {
    isMix,
    reason: withNames(reason, names),
    candidates: candidates.map((one) => ({ ...one, name: withNames(one.name, names) })),
  };
  return <AdviceText game={viewing.board.game.id} advice={named} most={most} />;
}
