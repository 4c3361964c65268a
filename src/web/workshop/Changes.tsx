import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Edition, Editions } from '../../engine/editions/editions.ts';
import { useEditionWords } from './use-edition-words.ts';

/** What differs from the original, in the words that players will see in the lobby. */
export function Changes({
  editions,
  edition,
}: {
  editions: Editions;
  edition: Edition;
}): ReactNode {
  const { t } = useTranslation('workshop');
  const word = useEditionWords(editions.game);
  const titleId = useId();
  const lines = editions.differences(edition).map((line) => word(line));
  return (
    <section className="ws-slip ws-changes">
      <h2 id={titleId}>{t('changes.title')}</h2>
      {lines.length === 0 ? (
        <p className="hint">{t('changes.none')}</p>
      ) : (
        <ul aria-labelledby={titleId} tabIndex={0}>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
