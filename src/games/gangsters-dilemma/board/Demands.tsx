import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { say } from '../../../engine/language.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Pawn } from '../../../ui/Pawn.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { canPay, demandOf, lacking } from '../demands.ts';
import { FACE_UP_DEMANDS } from '../numbers.ts';
import { playerAt } from '../seats.ts';
import type { DemandId, Good } from '../types.ts';
import { Boss } from './art/Boss.tsx';
import { demandFor } from './describe.ts';
import { Items } from './Items.tsx';
import type { CityScene } from './scene.ts';
import { amountsOf, anchors } from './transfers.ts';
import { useWords } from './use-words.ts';
import './demands.css';

interface DemandsProps {
  scene: CityScene;
  /** The goods that the choice in question would bring. */
  inReach: readonly Good[];
}

/** What the Boss wants, and what the viewer still lacks for each. */
export function Demands({ scene, inReach }: DemandsProps): ReactNode {
  const t = useWords();
  const { view, beat } = scene;
  // A card stays until what pays for it has arrived.
  const { demands, gap } = beat?.event.type === 'deliver' ? beat.before : view;
  const slots = [...demands.slice(0, gap), undefined, ...demands.slice(gap)];

  return (
    <section className="gd-demands" aria-label={t('demands.title')}>
      <Boss />
      <h2>{t('demands.title')}</h2>
      <ul>
        {slots.slice(0, FACE_UP_DEMANDS).map((id, slot) => (
          <li key={slot} data-anchor={anchors.demand(slot)}>
            {id && <DemandCard key={id} id={id} scene={scene} inReach={inReach} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function DemandCard({ id, scene, inReach }: DemandsProps & { id: DemandId }): ReactNode {
  const t = useWords();
  const { view, beat, me, players, legal, play } = scene;
  const demand = demandOf(view, id);
  const mine = me && view.phase !== 'over' ? playerAt(view, me.seat) : undefined;
  const short = mine && !canPay(mine, demand) ? lacking(mine, demand) : undefined;
  const move = legal.find((move) => move.type === 'deliver' && move.demand === id);
  const event = beat && 'demand' in beat.event && beat.event.demand === id ? beat.event : undefined;

  const face = (
    <Spoken text={say(t, demandFor(demand, mine))}>
      <b className="gd-demand-points">{demand.points}</b>
      <span className="gd-demand-cost">
        <Items amounts={amountsOf(demand)} />
      </span>
      {event?.type === 'deliver' ? (
        <span className="gd-demand-need gd-ready">
          <Pawn pawn={players[event.seat - 1]!.pawn} />
          {t('demands.delivered')}
        </span>
      ) : (
        mine && (
          <span className={clsx('gd-demand-need', !short && 'gd-ready')}>
            {!short && <Icon name="check" />}
            {t(short ? 'demands.need' : 'demands.ready')}
            {short && <Items amounts={amountsOf(short)} marked={inReach} />}
          </span>
        )
      )}
    </Spoken>
  );

  const className = clsx('gd-demand', event && `gd-on-${event.type}`);
  if (!move) return <div className={className}>{face}</div>;
  // The tray offers the same move, so the keyboard needs no second stop here.
  return (
    <button
      className={className}
      tabIndex={-1}
      aria-description={t('delivery.ask')}
      onClick={() => play(move)}
    >
      {face}
    </button>
  );
}
