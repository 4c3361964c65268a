import type { ReactNode } from 'react';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { NumberRow } from '../../../ui/workshop/rows.tsx';
import { Boss } from '../board/art/Boss.tsx';
import { Building } from '../board/art/buildings.tsx';
import { PoliceCar } from '../board/art/figures.tsx';
import { Skyline } from '../board/art/Skyline.tsx';
import { LIMITS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition } from '../edition/types.ts';
import { useWords } from './use-words.ts';
import './editors.css';

const BLACK_MARKET = 5;

const dollars = (cash: number): string => `$${cash}`;

export function MoneyEditor({ edition, onChange }: EditorProps<Edition>): ReactNode {
  const t = useWords();
  const { winningScore, bribe, prices } = edition;
  return (
    <div className="ws-scroll">
      <ul className="ws-spread gd-stakes">
        <Scene seed={1} figure={<Boss />} sign={`${winningScore} ★`}>
          <NumberRow
            label={t('money.winningScore')}
            value={winningScore}
            range={LIMITS.winningScore}
            original={ORIGINAL.winningScore}
            onChange={(value) => onChange({ ...edition, winningScore: value })}
          />
        </Scene>
        <Scene seed={2} figure={<PoliceCar />} sign={dollars(bribe)}>
          <NumberRow
            label={t('money.bribe')}
            value={bribe}
            range={LIMITS.bribe}
            original={ORIGINAL.bribe}
            format={dollars}
            onChange={(value) => onChange({ ...edition, bribe: value })}
          />
        </Scene>
        <Scene
          seed={3}
          figure={<Building location={BLACK_MARKET} />}
          sign={`${dollars(prices.buy)} / ${dollars(prices.sell)}`}
        >
          {(['buy', 'sell'] as const).map((deal) => (
            <NumberRow
              key={deal}
              label={t(`money.${deal}`)}
              value={prices[deal]}
              range={LIMITS.price}
              original={ORIGINAL.prices[deal]}
              format={dollars}
              onChange={(price) => onChange({ ...edition, prices: { ...prices, [deal]: price } })}
            />
          ))}
        </Scene>
      </ul>
    </div>
  );
}

interface SceneProps {
  seed: number;
  figure: ReactNode;
  /** Shown in lights. */
  sign: string;
  children: ReactNode;
}

function Scene({ seed, figure, sign, children }: SceneProps): ReactNode {
  return (
    <li className="ws-slip">
      <div className="gd-bench-scene" aria-hidden>
        <Skyline seed={seed} />
        {figure}
        <b>{sign}</b>
      </div>
      {children}
    </li>
  );
}
