import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Spoken } from './Spoken.tsx';
import './key-list.css';

/** The signs that a screen reader would skip or misname. */
const SIGNS: Readonly<Record<string, string>> = {
  '␣': 'space',
  '⇧': 'shift',
  '↵': 'enter',
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
  '?': 'question',
};

interface KeyListProps {
  /** For each action, its keys. */
  keys: Readonly<Record<string, readonly string[]>>;
  label: (action: string) => string;
  title?: string;
}

/** Put one on a board's rules page, and the key ? shows it too. */
export function KeyList({ keys, label, title }: KeyListProps): ReactNode {
  const { t } = useTranslation();
  const inWords = (key: string): string =>
    [...key].map((sign) => (SIGNS[sign] ? ` ${t(`keys.names.${SIGNS[sign]}`)} ` : sign)).join('');
  return (
    <section className="key-list for-keyboards">
      <h3>{title ?? t('keys.inGame')}</h3>
      <dl>
        {Object.entries(keys).map(([action, keys]) => (
          <div key={action}>
            <dt>{label(action)}</dt>
            <dd>
              <Spoken text={keys.map((key) => inWords(key).trim()).join(', ')}>
                {keys.map((key) => (
                  <kbd key={key}>{key === '␣' ? t('keys.names.space') : key}</kbd>
                ))}
              </Spoken>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
