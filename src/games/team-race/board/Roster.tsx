import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { markIf } from '../../../ui/advised.ts';
import { cssVariables } from '../../../ui/css.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { TOKENS } from '../cards.ts';
import { CardArt } from './art/CardArt.tsx';
import { Mascot } from './art/Mascot.tsx';
import { RoleIcon } from './art/RoleIcon.tsx';
import { Pile } from './cards/Pile.tsx';
import { racerLines, teamName } from './describe.ts';
import { arrowFor, eventsAfter, landingsIn, outcomeOf, toneOf } from './previews.ts';
import { leaderOf, progressOf } from './standings.ts';
import { teamsOf, type Entrant, type RaceScene } from './scene.ts';
import { pointing, type Chooser } from './use-chooser.ts';
import { useRoving } from './use-roving.ts';
import { useWords } from './use-words.ts';
import './roster.css';
import './open-hands.css';

/** A larger hand is shown as a number. */
const MOST_PIPS = 5;

interface RosterProps {
  scene: RaceScene;
  chooser: Chooser;
  onOpen: (seat: Seat) => void;
}

/** Opens a player's card, or, while a target is wanted, picks them and shows where they would land. */
function Racer({ scene, chooser, onOpen, entrant }: RosterProps & { entrant: Entrant }): ReactNode {
  const t = useWords();
  const { view, waiting } = scene;
  const { seat, name, square, role } = entrant;
  const move = chooser.targets.get(seat)?.[0];
  // Where the chooser is no target, their own landing is the same whoever is.
  const shown = move ?? (entrant.you ? [...chooser.targets.values()][0]?.[0] : undefined);
  const events = shown ? eventsAfter(view, scene.me!.seat, shown) : [];
  const landing = landingsIn(events).find((piece) => piece.seat === seat);
  const isActive = view.turn > 0 ? view.active === seat : view.cast.length + 1 === seat;
  const isAiming = chooser.targets.size > 0;
  const all = (lines: Phrase[]): string => lines.map((line) => t(line)).join(' ');
  const label = landing
    ? t('roster.target', { name, from: square, to: landing.square })
    : move
      ? t('roster.stays', { name, square })
      : all(racerLines(view, entrant));

  return (
    <button
      className={clsx(
        'tr-racer',
        isActive && 'tr-racer-active',
        waiting?.seat === seat && !isActive && 'tr-racer-asked',
        entrant.you && 'tr-racer-you',
        move && 'tr-racer-target',
      )}
      aria-current={isActive || undefined}
      aria-haspopup={move ? undefined : 'dialog'}
      aria-description={move && all(outcomeOf(events, scene))}
      style={cssVariables({ '--come': progressOf(view, seat) })}
      data-role={role}
      data-anchor={`seat-${seat}`}
      data-primary={move ? '' : undefined}
      {...markIf(chooser.advised.target === seat)}
      disabled={isAiming ? !move : !entrant.character}
      onClick={() => (move ? chooser.touchTarget(seat) : onOpen(seat))}
      {...pointing(chooser, move)}
    >
      <Spoken text={label}>
        <span className="tr-portrait">
          <Mascot edition={view.edition} character={entrant.character ?? ''} />
          <RoleIcon role={role} />
          {leaderOf(view) === seat && <Icon name="crown" />}
        </span>
        <span className="tr-racer-name one-line">
          <bdi>{name}</bdi>
        </span>
        <span className="tr-racer-role one-line">{t(`roles.${role}.name`)}</span>
        <b className="tr-racer-square">
          <span className={clsx(landing && 'tr-racer-from')}>{square}</span>
          {landing && (
            <span className={clsx('tr-landing', toneOf(landing.gain))}>
              <i>{arrowFor(view.edition.track, landing.hops)}</i>
              {landing.square}
            </span>
          )}
        </b>
        {scene.isOpen ? (
          <Pile cards={entrant.hand!} laid={entrant.faceDownCards} />
        ) : (
          <span className="tr-racer-cards">
            {entrant.cards > MOST_PIPS && <b>{entrant.cards}</b>}
            {Array.from({ length: entrant.cards > MOST_PIPS ? 1 : entrant.cards }, (_, index) => (
              <i key={index} className="tr-card-pip" />
            ))}
          </span>
        )}
        <span className="tr-racer-tokens">
          {TOKENS.map((token) => entrant[token] && <CardArt key={token} kind={token} />)}
          {entrant.faceDown > 0 && <b>{entrant.faceDown}</b>}
          {entrant.place > square && <b>↩</b>}
        </span>
      </Spoken>
    </button>
  );
}

export function Roster(props: RosterProps): ReactNode {
  const { view, entrants } = props.scene;
  const t = useWords();
  const { t: frame } = useTranslation();
  const { teams } = view.options;
  const size = entrants.length / teams;
  return (
    <div
      {...useRoving()}
      className={clsx('tr-roster', props.scene.isOpen && 'tr-roster-open')}
      aria-label={t(props.chooser.targets.size > 0 ? 'tray.touchPlayer' : 'roster.title')}
      data-teams={teams}
      data-size={size}
      data-long={view.edition.track.length > 100 || undefined}
      style={cssVariables({ '--size': size, '--teams': teams, '--seats': entrants.length })}
    >
      {teamsOf(view, entrants).map((members, team) => {
        const { pawn } = members[0]!;
        const colour = frame(`teams.${pawn}`);
        return (
          <div
            key={team}
            className="tr-team"
            role="group"
            aria-label={t(teamName(members[0]!))}
            style={pawnStyle(pawn)}
          >
            <p className="tr-team-name" aria-hidden>
              <Pawn pawn={pawn} />
              <span>{colour}</span>
            </p>
            {members.map((entrant) => (
              <Racer key={entrant.seat} {...props} entrant={entrant} />
            ))}
          </div>
        );
      })}
    </div>
  );
}
