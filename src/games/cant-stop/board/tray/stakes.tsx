import type { ReactNode } from 'react';
import { cssVariables } from '../../../../ui/css.ts';
import { Icon, IconButton } from '../../../../ui/Icon.tsx';
import { ROLLS } from '../../dice.ts';
import type { Outlook } from '../outlook.ts';
import { useWords } from '../use-words.ts';
import { odds, useBustChance } from './odds.ts';

/** What rolling risks. */
export function Risk({ bustingRolls }: { bustingRolls: number }): ReactNode {
  const t = useWords();
  const chance = useBustChance(bustingRolls, 1);
  const exact = t('risk.exact', { rolls: bustingRolls, all: ROLLS.length });
  return (
    <div className="cs-risk">
      {chance ? (
        <p title={exact}>
          <span>
            <b>{chance}</b> {t('risk.label')}
          </span>
          <i style={cssVariables({ '--risk': bustingRolls / ROLLS.length })} />
        </p>
      ) : (
        <p>{t('risk.hidden')}</p>
      )}
      {chance && <span className="cs-exact">{exact}</span>}
      <IconButton
        icon={chance ? 'eye' : 'eyeClosed'}
        label={t(chance ? 'risk.hide' : 'risk.show')}
        onClick={() => odds.set(chance ? 'hidden' : 'shown')}
      />
    </div>
  );
}

/** What stopping banks. */
export function Stake({ outlook: { gains, blocked } }: { outlook: Outlook }): ReactNode {
  const t = useWords();
  if (gains.length === 0) return <p className="cs-stake">{t('stake.nothing')}</p>;

  return (
    <p className="cs-stake">
      {t(blocked.length > 0 ? 'stake.atRisk' : 'stake.banks', {
        count: gains.reduce((sum, { spaces }) => sum + spaces, 0),
      })}
      <span className="cs-gains" aria-hidden>
        {gains.map(({ column, spaces, claims }) => (
          <span key={column} className={blocked.includes(column) ? 'cs-blocked' : undefined}>
            <b>{column}</b>
            {claims ? <Icon name="flag" /> : `+${spaces}`}
          </span>
        ))}
      </span>
    </p>
  );
}
