import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import icon from '../icon.svg';
import { isInstalled, useInstall } from './install.ts';
import { isKept } from './registration.ts';
import { canKeepApp, place, PLACES } from './where.ts';
import './offline-settings.css';

type Keeping = 'insecure' | 'saving' | 'ready' | 'failed';

function useKeeping(): Keeping {
  const [keeping, setKeeping] = useState<Keeping>(isSecureContext ? 'saving' : 'insecure');
  useEffect(() => {
    if (isSecureContext) void isKept().then((kept) => setKeeping(kept ? 'ready' : 'failed'));
  }, []);
  return keeping;
}

export default function OfflineSettings(): ReactNode {
  const { t } = useTranslation('offline');
  const keeping = useKeeping();
  const install = useInstall();
  const chosen = usePreference(place);
  const isByMenu = keeping === 'ready' && !install && !isInstalled();

  return (
    <>
      {canKeepApp && (
        <Choice
          legend={t('place.title')}
          values={PLACES}
          value={chosen}
          label={(value) => t(`place.${value}`)}
          onChange={place.set}
          hint={t(`place.hints.${chosen}`)}
        />
      )}
      <div className="app-card">
        <span className="app-card-icon">
          <img src={icon} alt="" />
          {keeping === 'ready' && <Icon name="check" />}
        </span>
        <div role="status">
          <b>{t(`app.${keeping}.title`)}</b>
          <p className="hint">{t(isByMenu ? 'app.byMenu' : `app.${keeping}.about`)}</p>
        </div>
        {install && (
          <button className="button button-gold" onClick={install}>
            <Icon name="download" />
            {t('app.install')}
          </button>
        )}
      </div>
    </>
  );
}
