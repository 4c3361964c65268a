import { useTranslation } from 'react-i18next';
import type { Advice } from '../../engine/advice.ts';
import type { Phrase } from '../../engine/language.ts';
import { partsOf } from './advised-moves.ts';
import { useCoachWords } from './use-coach-words.ts';

interface AdviceWords {
  /** The move's name, with what joins it to the reason. */
  readonly lead: string;
  readonly reason: string;
  /** Empty unless the best play is a mix. */
  readonly mix: readonly { name: string; share: number; percent: string }[];
  readonly aboutMix: string | undefined;
  readonly caveat: string | undefined;
}

/** Of a mix with more parts than `most`, the smallest share the last line. */
export function useAdviceWords(
  game: string,
  advice: Advice,
  caveat: Phrase | undefined,
  most = Infinity,
): AdviceWords {
  const { t } = useTranslation('hint');
  const say = useCoachWords(game);
  const parts = advice.isMix ? partsOf(advice) : [];
  const rest = parts.length > most ? parts.slice(most - 1) : [];
  const line = (name: string, share: number): AdviceWords['mix'][number] => ({
    name,
    share,
    percent: t('share', { percent: Math.round(100 * share) }),
  });
  const mix = parts
    .filter((part) => !rest.includes(part))
    .map(({ name, share }) => line(say(name), share!));
  if (rest.length > 0) {
    const share = rest.reduce((sum, part) => sum + part.share!, 0);
    mix.push(line(t('others', { count: rest.length }), share));
  }
  return {
    lead: t('lead', { move: say(advice.candidates[0]!.name) }),
    reason: say(advice.reason),
    mix,
    aboutMix: advice.isMix ? t('mix') : undefined,
    caveat: caveat && say(caveat),
  };
}
