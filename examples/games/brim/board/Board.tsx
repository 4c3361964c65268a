import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardProps } from '../../../ui/board.ts';
import { Die } from '../../../ui/Die.tsx';
import { Pawn } from '../../../ui/Pawn.tsx';
import type { Brim, Options } from '../types.ts';
import { Jar } from './art.tsx';
import './board.css';

export function Board(props: BoardProps<Brim>): ReactNode {
  const { view, beat, players, legal, play, log, ending, skip } = props;
  const { t } = useTranslation('brim');
  return (
    <div className="brim felt">
      <ul className="brim-players">
        {players.map(({ seat, pawn, name }) => (
          <li key={seat} aria-current={(!ending && seat === view.seat) || undefined}>
            <Pawn pawn={pawn} /> {name} <b>{view.scores[seat - 1]}</b>
          </li>
        ))}
      </ul>
      <div className="brim-jars">
        {view.jars.map((level, index) => {
          const move = legal.find(({ jar }) => jar === index + 1);
          return (
            <button key={index} disabled={!move} onClick={() => move && play(move)}>
              <svg viewBox="0 0 60 110" aria-hidden>
                <Jar level={level} />
              </svg>
              {t('jar', { jar: index + 1, level })}
            </button>
          );
        })}
      </div>
      {ending || (
        <div className="brim-die">
          {view.die && <Die value={view.die} seed={view.turn} tumbling={beat !== undefined} />}
          {skip}
        </div>
      )}
      {log}
    </div>
  );
}

export function Rules({ options }: { options: Options }): ReactNode {
  const { t } = useTranslation('brim');
  return <p>{t('rules', { goal: options.goal })}</p>;
}
