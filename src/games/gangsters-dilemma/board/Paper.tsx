import { useState, type ReactNode } from 'react';
import { say } from '../../../engine/language.ts';
import type { TablePlayer } from '../../../ui/board.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Pawn } from '../../../ui/Pawn.tsx';
import { lootOf } from '../goods.ts';
import { itemsOf } from '../phrases.ts';
import { inPoints } from '../phrases.ts';
import type { Event } from '../types.ts';
import { Badge } from './art/figures.tsx';
import { Items } from './Items.tsx';
import { bustOf, ofType } from './night.ts';
import { explainBust, reportOn } from './report.ts';
import type { CityScene } from './scene.ts';
import type { Amounts } from './transfers.ts';
import { useWords } from './use-words.ts';
import './paper.css';

interface PaperProps {
  /** The round that it reports. */
  night: readonly Event[];
  scene: CityScene;
}

/** What the last round did to each player. Where it is cut to fit, a touch opens it whole. */
export function Paper(props: PaperProps): ReactNode {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  const title = t('paper.title', { round: ofType(props.night, 'round')[0]!.round });
  const bust = bustOf(props.night, props.scene.me?.seat);
  const stories = (
    <>
      {bust && <p className="gd-headline">{say(t, explainBust(bust, props.scene.names))}</p>}
      <ul>
        {props.scene.players.map((player) => (
          <Story key={player.seat} player={player} {...props} />
        ))}
      </ul>
    </>
  );

  return (
    <>
      <section
        className="gd-paper gd-folded"
        aria-label={title}
        data-players={props.scene.players.length}
      >
        <h2>{title}</h2>
        {stories}
        <button aria-label={t('paper.open')} onClick={() => setOpen(true)}>
          <Icon name="expand" />
        </button>
      </section>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div className="gd-paper">{stories}</div>
        </Dialog>
      )}
    </>
  );
}

function Story({ player, night, scene }: PaperProps & { player: TablePlayer }): ReactNode {
  const t = useWords();
  const { role, deed, gained, lost } = reportOn(scene.view, player.seat, night, scene.names);
  const inWords = (key: string, amounts: Amounts): string => {
    const items = itemsOf({ loot: lootOf(amounts), cash: amounts.cash });
    return items.length > 0 ? say(t, { key, values: { items } }) : '';
  };

  return (
    <li data-role={role}>
      <Pawn pawn={player.pawn} />
      <p>
        <bdi>{player.you ? t('room.you') : scene.names[player.seat - 1]}</bdi>{' '}
        <span className="gd-deed">{say(t, deed)}</span>
      </p>
      <span className="gd-changes">
        {role === 'cop' && <Badge />}
        {role === 'busted' && <em aria-hidden>{t('fates.busted')}</em>}
        <Items sign="−" amounts={lost} isBrief />
        <Items sign="+" amounts={gained} isBrief />
        <span className="for-screen-readers">
          {inWords('paper.lost', lost)} {inWords('paper.gained', gained)}{' '}
          {gained.points && t('delivery.points', inPoints(gained.points))}
        </span>
      </span>
    </li>
  );
}
