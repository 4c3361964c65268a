import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unlessOriginal } from '../../table/edition.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { KeyList } from '../../ui/KeyList.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { VERDICT_ICONS } from '../dice/verdict-icons.ts';
import { EditionBadge } from '../edition/late.tsx';
import { BarTitle, WayHome } from '../table/BarHead.tsx';
import { KeysHelp } from '../table/KeysHelp.tsx';
import { ReadPosition } from '../table/ReadPosition.tsx';
import { RulesButton } from '../table/RulesButton.tsx';
import type { Viewing } from './viewing.ts';
import './replay-bar.css';

const KEYS = { play: ['␣'], step: ['←', '→'], turn: ['PgUp', 'PgDn'], ends: ['Home', 'End'] };

/** `name` is the page's. */
export function ReplayBar({ name, ...viewing }: Viewing & { name: string }): ReactNode {
  const { recording, film, board, players, projection, audit, open } = viewing;
  const { t, i18n } = useTranslation('replay');
  const { record } = recording;
  const title = i18n.t('title', { ns: record.game });
  const notes = [name, t('count', { frame: projection.frame, last: film.last })];
  if (record.proof?.from) notes.push(i18n.t('fromPosition.title'));
  const edition = unlessOriginal(board.game, record.edition);
  const dice = i18n.t(`badge.${audit.verdict}`, { ns: 'dice' });

  return (
    <header className="top-bar replay-bar wood">
      <WayHome />
      <BarTitle
        title={title}
        notes={notes}
        badge={<EditionBadge game={record.game} edition={edition} />}
      />
      <ReadPosition board={board} players={players} view={projection.scene.view} />
      <KeysHelp>
        <KeyList title={t('keys.title')} keys={KEYS} label={(action) => t(`keys.${action}`)} />
      </KeysHelp>
      {!board.game.hidesNothing && <EyesButton {...viewing} />}
      <button
        className={clsx('tool-button', audit.verdict === 'fails' && 'replay-alarm')}
        aria-label={dice}
        onClick={() => open('proof')}
      >
        <Icon name={VERDICT_ICONS[audit.verdict]} />
        <span>{dice}</span>
      </button>
      {recording.box.luck && (
        <button className="tool-button replay-wide" onClick={() => open('luck')}>
          <Icon name="chart" />
          {i18n.t('luck.title', { ns: 'dice' })}
        </button>
      )}
      <button className="tool-button replay-wide" onClick={() => open('share')}>
        <Icon name="link" />
        {t('share.title')}
      </button>

      <RulesButton board={board} options={record.options} edition={edition} />

      <IconButton icon="menu" label={t('menu')} onClick={() => open('menu')} />
    </header>
  );
}

function EyesButton({ players, projection: { eyes }, open }: Viewing): ReactNode {
  const { t } = useTranslation('replay');
  const player = players.find(({ you }) => you);
  const label = player ? t('eyes.of', { name: player.name }) : t(eyes ? 'eyes.all' : 'eyes.table');
  return (
    <button
      className="tool-button"
      aria-label={t('eyes.change', { label })}
      onClick={() => open('eyes')}
    >
      <Icon name={eyes ? 'eye' : 'eyeClosed'} />
      {player && <Pawn pawn={player.pawn} />}
      <span className="one-line">{label}</span>
    </button>
  );
}
