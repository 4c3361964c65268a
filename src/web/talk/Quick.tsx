// What can be sent with one tap.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { REACTIONS, type Reaction, type Saying } from '../../table/talk/messages.ts';
import { Face } from './Face.tsx';
import type { Wording } from './use-wording.ts';

interface SayingsProps {
  sayings: readonly Saying[];
  wording: Wording;
  onPick: (saying: Saying) => void;
}

const hasOneGap = ({ values = {} }: Saying): boolean => Object.keys(values).length === 1;

/** Sayings that differ only in one gap share a heading, and each button shows what fills it. */
export function Sayings({ sayings, wording, onPick }: SayingsProps): ReactNode {
  const { t } = useTranslation('talk');
  const keys = [...new Set(sayings.filter(hasOneGap).map(({ key }) => key))];
  const families = keys.map((key) => sayings.filter((saying) => saying.key === key));
  const chip = (saying: Saying, shown?: string): ReactNode => {
    const sentence = wording.saying(saying);
    return (
      <button
        key={JSON.stringify(saying)}
        className="button button-cream"
        aria-label={sentence}
        onClick={() => onPick(saying)}
      >
        <span>{shown ?? sentence}</span>
      </button>
    );
  };

  return (
    <div className="talk-sayings" role="group" aria-label={t('sayings')}>
      {families.map((family) => (
        <div key={family[0]!.key} className="talk-family">
          <p aria-hidden>{wording.saying(family[0]!, '…').replace(/…[.。]$/, '…')}</p>
          {family.map((saying) =>
            chip(saying, wording.filling(...Object.entries(saying.values!)[0]!)),
          )}
        </div>
      ))}
      <div className="talk-lines">
        {sayings.filter((saying) => !hasOneGap(saying)).map((saying) => chip(saying))}
      </div>
    </div>
  );
}

export function Reactions({ onPick }: { onPick: (reaction: Reaction) => void }): ReactNode {
  const { t } = useTranslation('talk');
  return (
    <div className="talk-reactions" role="group" aria-label={t('react')}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          aria-label={t(`reactions.${reaction}`)}
          title={t(`reactions.${reaction}`)}
          onClick={() => onPick(reaction)}
        >
          <Face reaction={reaction} />
        </button>
      ))}
    </div>
  );
}
