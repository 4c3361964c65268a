import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { playSound } from '../../ui/sound.ts';

/** Says that it is your turn with a chime, and in the tab's title. `undefined` changes nothing. */
export function useTurnSignal(signal: boolean | undefined, game: string): void {
  const { t } = useTranslation();
  const [isYourTurn, setYourTurn] = useState(signal ?? false);
  if (signal !== undefined && signal !== isYourTurn) setYourTurn(signal);

  const title = [...(isYourTurn ? [t('table.yourTurn')] : []), game].join(' · ');
  useEffect(() => {
    const before = document.title;
    document.title = `${title} · ${before}`;
    return () => void (document.title = before);
  }, [title]);

  const wasYourTurn = useRef(isYourTurn);
  useEffect(() => {
    if (isYourTurn && !wasYourTurn.current) playSound('yourTurn');
    wasYourTurn.current = isYourTurn;
  }, [isYourTurn]);
}
