import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { say } from '../../../engine/language.ts';
import type { TablePlayer } from '../../../ui/board.ts';
import { cssVariables } from '../../../ui/css.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { editionOf } from '../edition/original.ts';
import { GOODS } from '../goods.ts';
import { itemsOf } from '../phrases.ts';
import { playerAt } from '../seats.ts';
import { Badge, Handcuffs } from './art/figures.tsx';
import { Gangster } from './art/Gangster.tsx';
import { ItemIcon } from './art/goods.tsx';
import { Count } from './Items.tsx';
import { bustOf, isBeforeReveal } from './night.ts';
import type { CityScene } from './scene.ts';
import { anchors } from './transfers.ts';
import { useWords } from './use-words.ts';
import './players.css';

/** Everyone's points, cash and loot, clockwise from the viewer's left. The viewer comes last. */
export function Players({ scene }: { scene: CityScene }): ReactNode {
  const t = useWords();
  const { players, me } = scene;
  const first = me?.seat ?? 0;
  const rivals = players.length - (me ? 1 : 0);
  return (
    <ul className="gd-players" aria-label={t('players.title')} data-rivals={rivals}>
      {[...players.slice(first), ...players.slice(0, first)].map((player) => (
        <PlayerCard key={player.seat} player={player} scene={scene} />
      ))}
    </ul>
  );
}

function PlayerCard({ player, scene }: { player: TablePlayer; scene: CityScene }): ReactNode {
  const t = useWords();
  const { view, beat, night } = scene;
  const { seat, name, pawn, you, bot } = player;
  const now = playerAt(view, seat);
  const before = playerAt(beat?.before ?? view, seat);
  const { winningScore } = editionOf(view);
  const isCop = seat === view.cop;
  const isBusted = bustOf(night, seat) !== undefined;
  const hasChosen = view.plans[seat - 1] !== null && isBeforeReveal(night);

  const items = itemsOf(now);
  const words = [
    t('players.score', { name, count: now.score }),
    you && t('players.isYou'),
    items.length > 0 && say(t, { key: 'players.has', values: { items } }),
    isCop && t('players.isCop'),
    isBusted && t('players.isBusted'),
    hasChosen && t('players.hasChosen'),
  ];

  return (
    <li
      className={clsx('gd-player', you && 'gd-you', isCop && 'gd-cop', isBusted && 'gd-busted')}
      style={{ ...pawnStyle(pawn), ...cssVariables({ '--progress': now.score / winningScore }) }}
      data-anchor={anchors.seat(seat)}
    >
      <Spoken text={words.filter(Boolean).join(' ')}>
        <span className="gd-portrait">
          <Gangster pawn={pawn} mood={isBusted ? 'glum' : 'cool'} />
        </span>
        <span className="gd-player-name">
          <Pawn pawn={pawn} />
          <bdi className="one-line">{name}</bdi>
          {you && <small>{t('players.you')}</small>}
          {bot && <Icon name="bot" />}
          {isCop && <Badge />}
          {isBusted && <Handcuffs />}
          {hasChosen && (
            <span className="gd-player-chosen">
              <Icon name="check" />
            </span>
          )}
        </span>
        <span className="gd-player-score">
          <ItemIcon item="points" />
          <Count value={now.score} before={before.score} />
          <small>/{winningScore}</small>
        </span>
        <span className="gd-player-stash">
          {GOODS.map((good) => (
            <span key={good} className={clsx(now.loot[good] === 0 && 'gd-none')}>
              <ItemIcon item={good} />
              <Count value={now.loot[good]} before={before.loot[good]} />
            </span>
          ))}
          <span className="gd-cash">
            $<Count value={now.cash} before={before.cash} />
          </span>
        </span>
      </Spoken>
    </li>
  );
}
