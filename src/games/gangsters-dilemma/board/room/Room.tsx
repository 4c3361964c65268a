import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { sum } from '../../../../bots/mixing.ts';
import type { Seat } from '../../../../engine/game.ts';
import { say } from '../../../../engine/language.ts';
import { cssVariables } from '../../../../ui/css.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { editionOf } from '../../edition/original.ts';
import { ANSWERS } from '../../interrogation.ts';
import { atPlace, itemsOf } from '../../phrases.ts';
import { playerAt } from '../../seats.ts';
import type { Answer } from '../../types.ts';
import { AnswerIcon } from '../art/AnswerIcon.tsx';
import { Badge } from '../art/figures.tsx';
import { Gangster, type Mood } from '../art/Gangster.tsx';
import { Lamp, Station } from '../art/station.tsx';
import { Items } from '../Items.tsx';
import { saidByOthers, type OpenRoom } from '../night.ts';
import { upshotOf, type Upshot } from '../prospects.ts';
import { afterStatements } from '../staging.ts';
import type { CityScene } from '../scene.ts';
import { knownAnswer } from '../secrets.ts';
import { amountsOf } from '../transfers.ts';
import { useWords } from '../use-words.ts';
import './room.css';

interface RoomProps {
  room: OpenRoom;
  scene: CityScene;
}

/** An interrogation: the suspects under the lamp, what they carry, and in the end what they said. */
export function Room({ room, scene }: RoomProps): ReactNode {
  const t = useWords();
  const isMine = scene.me?.seat === scene.view.cop;
  const values = { cop: scene.names[scene.view.cop! - 1]!, at: atPlace(room.location) };
  return (
    <div className="gd-room" style={cssVariables({ '--suspects': room.seats.length })}>
      <h2>
        <Badge />
        <span>{say(t, { key: isMine ? 'room.ownTitle' : 'room.title', values })}</span>
      </h2>
      <div className="gd-cell">
        <Station />
        <Lamp />
        <ul>
          {room.seats.map((seat) => (
            <Suspect key={seat} seat={seat} room={room} scene={scene} />
          ))}
        </ul>
      </div>
    </div>
  );
}

function moodAfter(answer: Answer, upshot: Upshot): Mood {
  if (upshot === 'busted') return 'glum';
  if (answer === 'talk') return 'talking';
  return upshot === 'loots' ? 'pleased' : 'cool';
}

function Suspect({ seat, room, scene }: RoomProps & { seat: Seat }): ReactNode {
  const t = useWords();
  const { view, players } = scene;
  const { name, pawn, you } = players[seat - 1]!;
  const { loot, cash } = playerAt(view, seat);
  const past = view.pastAnswers[seat - 1]!;
  const times = sum(ANSWERS.map((answer) => past[answer]));
  const items = itemsOf({ loot, cash });

  const index = room.seats.indexOf(seat);
  const answer = room.answers?.[index];
  const upshot = answer && upshotOf(answer, saidByOthers(room, seat)!);
  const secret = you ? undefined : knownAnswer(view, seat);
  const timing = cssVariables({
    '--speaks': afterStatements(index),
    '--judged': afterStatements(room.seats.length),
  });

  return (
    <li className={clsx('gd-suspect', you && 'gd-you')} style={timing}>
      {answer ? (
        <span key="said" className="gd-speech" data-answer={answer}>
          <AnswerIcon answer={answer} />
          <span>{t(`room.said.${answer}`)}</span>
        </span>
      ) : secret ? (
        <span className="gd-speech gd-overheard">
          <Spoken text={t('room.intends', { answer: t(`answers.${secret}`) })}>
            <AnswerIcon answer={secret} />
            <span>{t(`answers.${secret}`)}</span>
          </Spoken>
        </span>
      ) : (
        <span
          className="gd-speech"
          role="img"
          aria-label={t(view.answers[seat - 1] ? 'room.answered' : 'room.thinking')}
        >
          {view.answers[seat - 1] ? <Icon name="check" /> : <i className="gd-thinking" />}
        </span>
      )}
      <span className="gd-suspect-figure">
        <Gangster pawn={pawn} mood={answer || view.answers[seat - 1] ? 'cool' : 'nervous'} />
        {answer && <Gangster pawn={pawn} mood={moodAfter(answer, upshot!)} />}
        {upshot && (
          <span className="gd-stamp" data-upshot={upshot}>
            {t(`fates.${upshot}`, { bribe: editionOf(view).bribe })}
          </span>
        )}
      </span>
      <span className="gd-suspect-file">
        <bdi className="one-line">{you ? t('room.you') : name}</bdi>
        <Items amounts={amountsOf({ loot, cash })} isBrief />
        <span className="for-screen-readers">
          {items.length > 0 && say(t, { key: 'players.has', values: { items } })}
        </span>
        <small>
          {times > 0 ? t('room.record', { talked: past.talk, times }) : t('room.noRecord')}
        </small>
      </span>
    </li>
  );
}
