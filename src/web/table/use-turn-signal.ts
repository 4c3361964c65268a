import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { playSound } from '../../ui/sound.ts';
import { refreshMyTables } from '../me/my-tables.ts';
import { usePageTitle } from '../me/title.ts';

/** Says that it is your turn with a chime, and in the tab's title. `undefined` changes nothing. */
export function useTurnSignal(signal: boolean | undefined, game: string): void {
  const { t } = useTranslation();
  const [isYourTurn, setYourTurn] = useState(signal ?? false);
  if (signal !== undefined && signal !== isYourTurn) setYourTurn(signal);

  const title = [...(isYourTurn ? [t('table.yourTurn')] : []), game].join(' · ');
  usePageTitle(title);

  // A seat taken in a lobby changes no address, so nothing else has looked for this table.
  useEffect(refreshMyTables, []);

  const wasYourTurn = useRef(isYourTurn);
  useEffect(() => {
    if (isYourTurn && !wasYourTurn.current) playSound('yourTurn');
    wasYourTurn.current = isYourTurn;
  }, [isYourTurn]);
}
