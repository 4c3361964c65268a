// The ways in which a table shows its edition.
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TRAINED_BOT } from '../../engine/bot.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { titleOf } from '../../engine/editions/title.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useEditions } from './use-editions.ts';
import './shown.css';

export interface ShownEdition {
  game: string;
  edition: Edition;
  /** The kinds of bot at the table. */
  bots?: readonly string[];
}

const LINES_ON_SLIP = 3;
const LINES_ON_TV = 2;

/** One more line takes no more room than saying that there is one. */
const firstOf = (lines: readonly string[], count: number): readonly string[] =>
  lines.length > count + 1 ? lines.slice(0, count) : lines;

function useLines({ game, edition }: ShownEdition): string[] {
  const [editions, word] = useEditions(game);
  const { t } = useTranslation('edition');
  const lines = editions.differences(edition).map(word);
  return lines.length > 0 ? lines : [t('nothingDiffers')];
}

const Lines = ({ lines }: { lines: readonly string[] }): ReactNode => (
  <ul className="edition-lines">
    {lines.map((line, index) => (
      <li key={index}>
        <span>{line}</span>
      </li>
    ))}
  </ul>
);

export function Title({ game, edition }: ShownEdition): ReactNode {
  const [editions, word] = useEditions(game);
  return word(titleOf(editions, edition));
}

export const Badge = (shown: ShownEdition): ReactNode => (
  <span className="edition-badge">
    <Icon name="pencil" />
    <span className="one-line">
      <Title {...shown} />
    </span>
  </span>
);

/** Like the slip of corrections in a game's box. */
export function Slip(shown: ShownEdition): ReactNode {
  const lines = useLines(shown);
  const { t } = useTranslation('edition');
  const [isOpen, setOpen] = useState(false);
  const titleId = useId();
  const first = firstOf(lines, LINES_ON_SLIP);
  const bot = t(`bots.${TRAINED_BOT}.name`, { ns: shown.game });
  return (
    <section className="edition-slip" aria-labelledby={titleId}>
      <h2 id={titleId}>
        <Icon name="pencil" />
        <Title {...shown} />
      </h2>
      <Lines lines={isOpen ? lines : first} />
      {first.length < lines.length && (
        <button className="link-button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('showFewer') : t('showAll', { count: lines.length })}
        </button>
      )}
      {shown.bots?.includes(TRAINED_BOT) && (
        <p className="edition-untrained">
          <Icon name="bot" />
          {t('untrained', { bot })}
        </p>
      )}
    </section>
  );
}

export function OnTv(shown: ShownEdition): ReactNode {
  const lines = useLines(shown);
  const { t } = useTranslation('edition');
  const first = firstOf(lines, LINES_ON_TV);
  const count = lines.length - first.length;
  return (
    <div className="edition-on-tv">
      <Badge {...shown} />
      <Lines lines={count > 0 ? [...first, t('moreOnPhone', { count })] : first} />
    </div>
  );
}
