import { clsx } from 'clsx';
import { useEffect, type ReactNode } from 'react';
import { announce } from '../../../../ui/Announcements.tsx';
import { Die } from '../../../../ui/Die.tsx';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { faceOf, isCard } from '../../cards.ts';
import type { Event } from '../../events.ts';
import { narrate } from '../../narrate.ts';
import { counted } from '../../phrases.ts';
import { CardArt } from '../art/CardArt.tsx';
import { Mascot } from '../art/Mascot.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import { blowIn, type RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';
import { useWords } from '../use-words.ts';
import { Countdown } from './Countdown.tsx';
import { questionIn } from './question.ts';

/** The card or the die behind an event, or else the mascot of the player behind it. */
function Picture({ scene, event }: { scene: RaceScene; event: Event | undefined }): ReactNode {
  const { events, entrants, beat, waiting } = scene;
  const isOnRoll = !event && waiting?.type === 'trigger' && /roll/i.test(waiting.moment);
  if (isOnRoll || event?.type === 'roll' || (event?.type === 'move' && event.source === 'die')) {
    const index = events.findLastIndex(({ type }) => type === 'roll');
    const roll = events[index];
    const isTumbling = beat?.event.type === 'roll';
    if (roll?.type === 'roll') {
      return <Die key={index} value={roll.face} seed={index} tumbling={isTumbling} />;
    }
  }
  const cause =
    event && ('card' in event ? event.card : 'token' in event ? event.token : undefined);
  const card =
    event?.type === 'move' ? event.cause : event?.type === 'cancel' ? 'stand-firm' : cause;
  if (card && isCard(card)) return <CardArt kind={faceOf(card).kind} />;
  const asker = waiting && (blowIn(waiting)?.by ?? waiting.seat);
  const seat = event ? ('by' in event ? event.by : 'seat' in event && event.seat) : asker;
  return (
    seat && <Mascot edition={scene.view.edition} character={entrants[seat - 1]!.character ?? ''} />
  );
}

interface CaptionProps {
  scene: RaceScene;
  chooser: Chooser;
  onOpenDeck: () => void;
}

/** One sentence: what is being asked, or else what has just happened and why. */
export function Caption({ scene, chooser, onOpenDeck }: CaptionProps): ReactNode {
  const t = useWords();
  const { view, events, names, legal, pauseMs, standing } = scene;
  const question = questionIn(scene, chooser);
  const latest = question
    ? undefined
    : events.findLast((event) => narrate(event, names, view.edition));
  const phrase =
    question ?? (latest ? narrate(latest, names, view.edition)! : { key: 'log.opening' });
  const text = t(phrase);
  const isPaused = pauseMs !== undefined;
  const asked = legal.length > 0 || chooser.hasPicked ? text : undefined;
  const warning = isPaused && legal.length > 1 ? t('standing.hurry') : undefined;
  const occasion = legal.length > 0 && view;
  useEffect(() => {
    // After the frame has announced the events that led to the question.
    if (asked) queueMicrotask(() => announce(asked, ...(warning ? [warning] : [])));
  }, [asked, warning, occasion]);

  return (
    <div className={clsx('tr-caption', legal.length > 0 && 'tr-caption-asking')}>
      <span className="tr-caption-picture" aria-hidden>
        <Picture scene={scene} event={latest} />
      </span>
      <p className={clsx(text.length > 72 && 'tr-caption-long')} tabIndex={-1} data-rest>
        {text}
      </p>
      <button
        className="tr-deck"
        data-anchor="deck"
        aria-haspopup="dialog"
        hidden={isPaused}
        onClick={onOpenDeck}
      >
        <Spoken text={t('deck.button', { cards: counted('cards', view.deck) })}>
          <CardFace />
          <b>{view.deck}</b>
        </Spoken>
      </button>
      {isPaused && <Countdown key={events.length} ms={pauseMs} standing={standing} />}
    </div>
  );
}
