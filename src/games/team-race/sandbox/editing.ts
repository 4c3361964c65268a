import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../engine/game.ts';
import { say } from '../../../engine/language.ts';
import { SANDBOX_WORDS } from '../../../ui/sandbox.ts';
import type { Entrant } from '../board/scene.ts';
import type { Words } from '../board/use-words.ts';
import type { Edition } from '../edition/types.ts';
import type { RaceSituation } from './situation.ts';

/** What every part of the editor is handed. */
export interface Editing {
  readonly edition: Edition;
  readonly situation: RaceSituation;
  /** It takes any situation, and keeps the nearest that the edition allows. */
  readonly change: (situation: RaceSituation) => void;
  /** The racers as the board will show them, and the one that is being set up. */
  readonly entrants: readonly Entrant[];
  readonly chosen: Entrant;
  readonly choose: (seat: Seat) => void;
}

/** Translates from the sandbox's words, or else the game's. */
export function useSandboxWords(): Words {
  const { t } = useTranslation([SANDBOX_WORDS, 'team-race'], { nsMode: 'fallback' });
  return (text, values) => say(t, typeof text === 'string' ? { key: text, values } : text);
}
