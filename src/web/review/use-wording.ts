import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Advice, Candidate } from '../../engine/advice.ts';
import type { Phrase } from '../../engine/language.ts';
import type { SideScore } from '../../lab/review/scores.ts';
import { useCoachWords } from '../hint/use-coach-words.ts';
import type { Viewing } from '../replay/viewing.ts';
import { ratingOf } from './findings.ts';
import { percentIn } from './percent.ts';
import { withNames } from '../../engine/stand-ins.ts';

export interface Wording {
  readonly t: TFunction;
  readonly coach: (phrase: Phrase) => string;
  readonly percent: (share: number) => string;
  /** A loss is often small, so it has a decimal. */
  readonly loss: (share: number) => string;
  /** Such as "Mistake: it gives up 3.1%." */
  readonly rating: (advice: Advice, candidate: Candidate) => string;
  /** A team's colour, or a lone player's name. */
  readonly side: (side: SideScore) => string;
}

export function useWording({ board, players }: Pick<Viewing, 'board' | 'players'>): Wording {
  // An answer's words load now, so that the page never blanks to wait for them.
  const { t, i18n } = useTranslation(['review', 'hint']);
  const words = useCoachWords(board.game.id);
  const names = players.map(({ name }) => name);
  const loss = (share: number): string => percentIn(i18n.language, share, 1);
  return {
    t,
    coach: (phrase) => words(withNames(phrase, names)),
    percent: (share) => percentIn(i18n.language, share),
    loss,
    rating: (advice, candidate) =>
      t(`rating.${ratingOf(advice, candidate)}`, { loss: loss(candidate.loss) }),
    side({ seats }) {
      const { name, pawn } = players[seats[0]!.seat - 1]!;
      return seats.length > 1 ? t('team', { colour: i18n.t(`teams.${pawn}`) }) : name;
    },
  };
}
