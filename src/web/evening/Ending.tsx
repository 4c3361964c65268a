import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Phrase } from '../../engine/language.ts';
import { onShelf } from '../../games/boards.ts';
import type { Snapshot, TallyLine } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useGoToTable } from '../go-to-table.ts';
import { SolitaireBest } from '../me/SolitaireBest.tsx';
import { ask } from '../table/requests.ts';
import { useAction } from '../use-action.ts';
import { GameChoices } from './GameChoices.tsx';
import { LookBack } from './LookBack.tsx';
import { NextLevel } from './NextLevel.tsx';
import { Outcome } from './Outcome.tsx';
import { ranked, Tally } from './Tally.tsx';
import './ending.css';

interface EndingProps {
  snapshot: Snapshot;
  players: readonly TablePlayer[];
  /** All that this screen has shown of the game. */
  events: readonly unknown[];
  /** From the game's catalogue. */
  headline: Phrase | undefined;
}

export function Ending({ snapshot, players, events, headline }: EndingProps): ReactNode {
  const { tally } = snapshot;
  const hasTally = tally.length > 1 && tally.some(({ played }) => played > 1);
  return (
    <section className="ending">
      <Outcome snapshot={snapshot} players={players} headline={headline} />
      {hasTally && <TallyButton tally={tally} />}
      <SolitaireBest snapshot={snapshot} />
      <NextLevel snapshot={snapshot} />
      <div className="button-row">
        <Suspense>
          <WayOn snapshot={snapshot} />
          {onShelf(snapshot.game).hasCoach && <ReviewLink id={snapshot.id} />}
        </Suspense>
      </div>
      <Suspense fallback={<div className="look-back" />}>
        <LookBack id={snapshot.id} game={snapshot.game} players={players} events={events} />
      </Suspense>
    </section>
  );
}

function ReviewLink({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('evening');
  return (
    <Link className="button button-cream ending-review" href={`/review/${id}`}>
      <Icon name="graph" />
      {t('review')}
    </Link>
  );
}

function TallyButton({ tally }: { tally: readonly TallyLine[] }): ReactNode {
  const { t } = useTranslation('evening');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="ending-tally" title={t('tally.title')} onClick={() => setOpen(true)}>
        <Icon name="trophy" />
        <span className="one-line">
          {ranked(tally).map(({ name, bot, won }, index) => (
            <span key={index}>
              <bdi>{bot ? t('tally.bots') : name}</bdi> {won}
            </span>
          ))}
        </span>
      </button>
      {isOpen && (
        <Dialog title={t('tally.title')} onClose={() => setOpen(false)}>
          <Tally tally={tally} />
        </Dialog>
      )}
    </>
  );
}

/** The first player to choose opens the next table, and the others follow with one tap. */
function WayOn({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { id, game, seats, latecomers, rematch, nextGame } = snapshot;
  const { t, i18n } = useTranslation('evening');
  const { t: nextWords } = useTranslation(nextGame ?? game);
  const goToTable = useGoToTable();
  const [run, isBusy] = useAction();
  const [isChoosing, setChoosing] = useState(false);
  const isSeated = seats.some((seat) => seat?.you);

  if (rematch && !isBusy) {
    const label = (): string => {
      if (nextGame !== game) return t('joinGame', { title: nextWords('title') });
      if (isSeated) return t('joinRematch');
      return t(latecomers.some(({ you }) => you) ? 'takeSeat' : 'followRematch');
    };
    return (
      <button className="button button-gold" data-primary onClick={() => goToTable(rematch)}>
        {label()}
      </button>
    );
  }
  if (!isSeated) {
    return (
      <Link className="button button-gold" href="/">
        {i18n.t('toParlour')}
      </Link>
    );
  }

  const moveOn = (to?: string): void => run(async () => goToTable(await ask(id, 'next', to)));
  return (
    <>
      <button
        className="button button-gold"
        data-primary
        disabled={isBusy}
        onClick={() => moveOn()}
      >
        {t('playAgain')}
      </button>
      <button className="button button-cream" disabled={isBusy} onClick={() => setChoosing(true)}>
        {t('anotherGame')}
      </button>
      {isChoosing && (
        <GameChoices snapshot={snapshot} onChoose={moveOn} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
