// What lies over the track as the race begins and when it is over.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Confetti } from '../../../ui/Confetti.tsx';
import { IconButton } from '../../../ui/Icon.tsx';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import { ResultsTable } from '../../../ui/ResultsTable.tsx';
import type { MoveEvent } from '../events.ts';
import { characterName } from '../phrases.ts';
import { areTeammates } from '../seats.ts';
import { Backdrop } from './art/Backdrop.tsx';
import { Driver } from './art/Driver.tsx';
import { Trophy } from './art/props.tsx';
import { CharacterCard } from './cards/CharacterCard.tsx';
import type { Entrant, RaceScene } from './scene.ts';
import { useWords } from './use-words.ts';
import './overlays.css';

interface OverlayProps {
  scene: RaceScene;
  onClose: () => void;
}

/** A player who was dealt a character meets it on the empty top of the track, until they act. */
export function Welcome({ scene, onClose }: OverlayProps): ReactNode {
  const { view, me, events, ending, standing, entrants } = scene;
  const t = useWords();
  const { t: frame } = useTranslation();
  if (!me?.character || view.options.characters === 'draft') return null;
  const hasBegun = events.some(
    (event) => (event.type === 'roll' || event.type === 'play') && event.seat === me.seat,
  );
  if (hasBegun || ending || view.turn > view.racers.length) return null;
  const heading = t('character.youAre', { character: characterName(view.edition, me.character) });
  return (
    <div className="tr-welcome">
      <div role="group" aria-label={heading} tabIndex={0}>
        <CharacterCard edition={view.edition} character={me.character} heading={heading}>
          <p className="tr-welcome-team" style={pawnStyle(me.pawn)}>
            <Pawn pawn={me.pawn} />
            {t(view.edition.exactFinish ? 'character.exactGoal' : 'character.goal', {
              team: frame(`teams.${me.pawn}`),
              last: view.edition.track.length,
            })}
          </p>
        </CharacterCard>
      </div>
      {standing?.settings.pause === 'timed' && entrants.some(({ bot, you }) => !bot && !you) && (
        <p className="for-screen-readers">{t('standing.notice')}</p>
      )}
      <button className="button button-cream" onClick={onClose}>
        {t('character.gotIt')}
      </button>
    </div>
  );
}

/** The winners' picture. It leaves the top of the track in view, and can be put away. */
export function Finale({ scene, winner, onClose }: OverlayProps & { winner: Entrant }): ReactNode {
  const t = useWords();
  const { t: frame } = useTranslation();
  const team = scene.entrants.filter(({ seat }) => areTeammates(scene.view, seat, winner.seat));
  const helpers = team.filter((member) => member !== winner);
  return (
    <div className="tr-finale" style={pawnStyle(winner.pawn)}>
      <div className="tr-postcard">
        <Backdrop />
        <div className="tr-podium">
          {helpers.toSpliced(Math.floor(helpers.length / 2), 0, winner).map((member) => (
            <span key={member.seat} className={member === winner ? 'tr-podium-first' : undefined}>
              <Driver edition={scene.view.edition} character={member.character!} />
              <i>
                {member === winner ? (
                  <svg viewBox="-30 -57 60 60" aria-hidden>
                    <Trophy />
                  </svg>
                ) : (
                  <Pawn pawn={member.pawn} />
                )}
              </i>
            </span>
          ))}
        </div>
        <p className="one-line">{t('finale', { name: winner.name })}</p>
        <IconButton icon="close" label={frame('close')} onClick={onClose} />
      </div>
      {team.some(({ bot }) => !bot) && <Confetti />}
    </div>
  );
}

const FIGURES = ['square', 'helped', 'hindered'];

/** How far each player came, pushed teammates on and pushed rivals back. */
export function Summary({ scene: { view, events, players } }: { scene: RaceScene }): ReactNode {
  const t = useWords();
  const pushes = events
    .filter((event) => event.type === 'move')
    .filter(({ by, seat }) => by !== seat);
  const total = (hops: MoveEvent[], sign: number): number =>
    hops.reduce((sum, { from, to }) => sum + Math.max(0, sign * (to - from)), 0);
  return (
    <ResultsTable
      players={players}
      headings={FIGURES.map((figure) => t(`summary.${figure}`))}
      figuresOf={(seat) => {
        const own = pushes.filter(({ by }) => by === seat);
        const onFriends = own.filter((hop) => areTeammates(view, seat, hop.seat));
        const onRivals = own.filter((hop) => !onFriends.includes(hop));
        return [view.racers[seat - 1]!.square, total(onFriends, 1), total(onRivals, -1)];
      }}
    />
  );
}
