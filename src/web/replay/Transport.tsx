import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import { speed, SPEEDS } from '../../ui/speed.ts';
import { useHotkeys } from '../../ui/use-hotkeys.ts';
import { replayKeys } from './keys.ts';
import type { Viewing } from './viewing.ts';
import './transport.css';

interface TransportProps extends Viewing {
  /** Set while the keys are the board's. */
  isKeyless?: boolean;
  /** What takes up the room after the arrows, such as a slider. */
  children: ReactNode;
}

/** Step and autoplay. No button is ever disabled, so that none loses the focus at an end. */
export function Transport({ isKeyless, children, ...viewing }: TransportProps): ReactNode {
  const { film, projector, projection, open } = viewing;
  const { frame, isPlaying } = projection;
  const { t } = useTranslation('replay');
  const { seek, step } = projector;
  const toggle = isPlaying ? projector.pause : projector.play;
  const back = (): void => seek(frame - 1);
  useHotkeys(isKeyless ? {} : replayKeys(viewing));

  return (
    <footer className="transport wood" aria-label={t('controls')}>
      <span className="transport-wide">
        <IconButton icon="start" label={t('start')} keys="Home" onClick={() => seek(0)} />
      </span>
      <IconButton icon="back" label={t('back')} keys="ArrowLeft" onClick={back} />
      <button
        className="transport-play"
        aria-label={t(isPlaying ? 'pause' : 'play')}
        aria-keyshortcuts="Space"
        onClick={toggle}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </button>
      <IconButton icon="forward" label={t('next')} keys="ArrowRight" onClick={step} />
      <span className="transport-wide">
        <IconButton icon="end" label={t('end')} keys="End" onClick={() => seek(film.last)} />
      </span>
      <SpeedButton />
      {children}
      <button
        className="transport-on transport-branch"
        aria-label={t('from.title')}
        title={t('from.title')}
        onClick={() => open('play')}
      >
        <Icon name="branch" />
        <span>{t('from.title')}</span>
      </button>
    </footer>
  );
}

function SpeedButton(): ReactNode {
  const { t } = useTranslation();
  const chosen = usePreference(speed);
  const next = SPEEDS[(SPEEDS.indexOf(chosen) + 1) % SPEEDS.length]!;
  return (
    <button className="transport-speed transport-wide" onClick={() => speed.set(next)}>
      <small>{t('settings.speed.title')}</small> {t(`settings.speed.${chosen}`)}
    </button>
  );
}
