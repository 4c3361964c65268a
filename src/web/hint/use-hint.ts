import { useState } from 'react';
import { withNames } from '../../engine/stand-ins.ts';
import { onShelf } from '../../games/boards.ts';
import type { Hint } from '../../table/coach-question.ts';
import type { Prompt, Snapshot } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { refusalOf } from '../offline/refusal-of.ts';
import { isAloneWithBots } from '../table/players.ts';
import { isSamePrompt } from '../table/prompts.ts';
import { ask } from '../table/requests.ts';

/** With neither, the coach is thinking. */
export interface Counsel {
  readonly hint?: Hint;
  /** The code of the reason why no hint came. */
  readonly problem?: string;
}

export interface Hinting {
  /** Whether the viewer gets hints at this table at all. */
  readonly isOffered: boolean;
  /** What to show, for as long as its prompt is on screen. */
  readonly counsel: Counsel | undefined;
  /** Asks, asks again after a failure, or puts the hint away. Absent with no choice to make. */
  readonly press: (() => void) | undefined;
}

/** `prompt` is the one that the board offers, so there is none behind a curtain. */
export function useHint(
  snapshot: Snapshot,
  prompt: Prompt | undefined,
  players: readonly TablePlayer[],
): Hinting {
  const [asked, setAsked] = useState<Counsel & { prompt: Prompt }>();
  const isPlaying = !snapshot.over && snapshot.seats.some((seat) => seat?.you);
  const { hasCoach = false } = onShelf(snapshot.game);
  const isOffered = hasCoach && isPlaying && (snapshot.hints || isAloneWithBots(snapshot));
  if (!isOffered || !prompt || prompt.legal.length < 2)
    return { isOffered, counsel: undefined, press: undefined };

  const request = (): void => {
    const waiting = { prompt };
    const settle = (counsel: Counsel): void =>
      setAsked((latest) => (latest === waiting ? { prompt, ...counsel } : latest));
    setAsked(waiting);
    ask(snapshot.id, 'hint', { seat: prompt.seat, prompt: prompt.id }).then(
      (hint) => settle({ hint }),
      (error: unknown) => settle({ problem: refusalOf(error).error.code }),
    );
  };
  if (!asked || !isSamePrompt(asked.prompt, prompt))
    return { isOffered, counsel: undefined, press: request };

  const names = players.map(({ name }) => name);
  return {
    isOffered,
    counsel: { hint: asked.hint && withNames(asked.hint, names), problem: asked.problem },
    press: asked.problem ? request : () => setAsked(undefined),
  };
}
