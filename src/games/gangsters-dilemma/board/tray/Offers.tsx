// The decisions that are made in the open: at a market, and before the Boss.
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { say } from '../../../../engine/language.ts';
import { markAdvised } from '../../../../ui/advised.ts';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { goodsAt } from '../../city.ts';
import { demandOf } from '../../demands.ts';
import { afterDeal, priceOf } from '../../market.ts';
import { FACE_UP_DEMANDS } from '../../numbers.ts';
import { amountOf, atPlace, itemsOf, inPoints } from '../../phrases.ts';
import { playerAt } from '../../seats.ts';
import type { Good, MarketAction, Move } from '../../types.ts';
import { Boss } from '../art/Boss.tsx';
import { ItemIcon } from '../art/goods.tsx';
import { Items } from '../Items.tsx';
import { bestDelivery, isWanted } from '../prospects.ts';
import type { CityScene } from '../scene.ts';
import { amountsOf } from '../transfers.ts';
import { useWords } from '../use-words.ts';
import { Heading } from './Heading.tsx';
import './offers.css';

const TRADES = ['buy', 'sell'] as const;

export function Looting({ scene }: { scene: CityScene }): ReactNode {
  const t = useWords();
  const { view } = scene;
  return (
    <>
      <Heading round={view.round}>
        {say(t, { key: 'market.pick', values: { at: atPlace(view.location) } })}
      </Heading>
      <div className="gd-offers">
        {goodsAt(view.options, view.location).map((good) => (
          <Deal key={good} action="loot" good={good} scene={scene} />
        ))}
      </div>
    </>
  );
}

export function Trading({ scene }: { scene: CityScene }): ReactNode {
  const t = useWords();
  const { view } = scene;
  return (
    <>
      <Heading round={view.round}>{t('market.trade')}</Heading>
      <div className="gd-trades">
        {TRADES.map((action) => (
          <div key={action} className="gd-offers">
            <span className="gd-terms" aria-hidden>
              {t(`market.terms.${action}`, { price: priceOf(view, action) })}
            </span>
            {goodsAt(view.options, view.location).map((good) => (
              <Deal key={good} action={action} good={good} scene={scene} />
            ))}
          </div>
        ))}
        <Pass scene={scene}>{t('market.pass')}</Pass>
      </div>
    </>
  );
}

export function Delivering({ scene }: { scene: CityScene }): ReactNode {
  const t = useWords();
  const deliveries = scene.legal.filter((move) => move.type === 'deliver');
  return (
    <>
      <Heading round={scene.view.round}>{t('delivery.ask')}</Heading>
      <div className="gd-offers gd-deliveries">
        {deliveries.length < FACE_UP_DEMANDS && <Boss />}
        {deliveries.map((move) => {
          const demand = demandOf(scene.view, move.demand);
          const values = { ...inPoints(demand.points), items: itemsOf(demand) };
          return (
            <Offer key={move.demand} move={move} scene={scene} className="button-gold">
              <Spoken text={say(t, { key: 'delivery.spoken', values })}>
                <Items amounts={amountsOf(demand)} />
                <span className="gd-reward">{t('delivery.points', inPoints(demand.points))}</span>
              </Spoken>
            </Offer>
          );
        })}
        <Pass scene={scene}>{t('delivery.pass')}</Pass>
      </div>
    </>
  );
}

function Deal(props: { action: MarketAction; good: Good; scene: CityScene }): ReactNode {
  const t = useWords();
  const { action, good, scene } = props;
  const { view, me, legal } = scene;
  const mine = playerAt(view, me!.seat);
  const move = legal.find((move) => move.type === action && move.good === good);
  const points = move ? bestDelivery(view, afterDeal(view, mine, action, good)) : 0;
  const completes = points > bestDelivery(view, mine);
  const wanted = move && action !== 'sell' && isWanted(view, mine, good);
  const note = completes ? t('market.completes', { points }) : wanted && t('market.wanted');

  const values = { item: amountOf(good), price: priceOf(view, action) };
  const words = [say(t, { key: `market.spoken.${action}`, values }), note].filter(Boolean);
  return (
    <Offer move={move} scene={scene} className={completes ? 'button-gold' : 'button-cream'}>
      <Spoken text={words.join(', ')}>
        <ItemIcon item={good} />
        <span className="gd-good-name">{t(`goods.${good}`)}</span>
        <small>{note}</small>
      </Spoken>
    </Offer>
  );
}

interface OfferProps {
  /** Absent if it can't be afforded. */
  move: Move | undefined;
  scene: CityScene;
  className: string;
  children: ReactNode;
}

/** A move as a button. Its key is its place among the legal moves. */
function Offer({ move, scene, className, children }: OfferProps): ReactNode {
  const choose = move && (() => scene.play(move));
  const key = move && String(scene.legal.indexOf(move) + 1);
  useHotkeys(key ? { [key]: choose } : {});
  return (
    <button
      className={clsx('button gd-offer', className)}
      data-primary
      {...markAdvised(scene.advised, (part) => part === move)}
      disabled={!move}
      aria-keyshortcuts={key}
      onClick={choose}
    >
      {children}
      {key && (
        <kbd className="for-keyboards" aria-hidden>
          {key}
        </kbd>
      )}
    </button>
  );
}

function Pass({ scene, children }: { scene: CityScene; children: ReactNode }): ReactNode {
  const pass = (): void => scene.play({ type: 'pass' });
  useHotkeys({ n: pass });
  return (
    <button
      className="button gd-pass"
      data-primary
      {...markAdvised(scene.advised, ({ type }) => type === 'pass')}
      aria-keyshortcuts="N"
      onClick={pass}
    >
      {children}
      <kbd className="for-keyboards" aria-hidden>
        N
      </kbd>
    </button>
  );
}
