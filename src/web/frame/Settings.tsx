import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../engine/language.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton, type IconName } from '../../ui/Icon.tsx';
import { usePreference, type Preference } from '../../ui/preference.ts';
import { sound, SOUND_SETTINGS } from '../../ui/sound.ts';
import { speed, SPEEDS } from '../../ui/speed.ts';
import { SHORTCUT_SETTINGS, shortcuts } from '../../ui/use-hotkeys.ts';
import { theme, THEMES } from '../appearance.ts';
import { language } from '../i18n.ts';
import { LANGUAGE_NAMES } from '../languages.ts';

const AlertSettings = lazy(() => import('../me/AlertSettings.tsx'));
const OfflineSettings = lazy(() => import('../offline/OfflineSettings.tsx'));

export function Settings(): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t('settings.title')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('settings.title')} onClose={() => setOpen(false)}>
          <SettingsList />
        </Dialog>
      )}
    </>
  );
}

export function SettingsList(): ReactNode {
  return (
    <>
      <Setting
        name="language"
        icon="globe"
        preference={language}
        values={LANGUAGES}
        labels={LANGUAGE_NAMES}
      />
      <Setting name="speed" icon="skip" preference={speed} values={SPEEDS} />
      <Setting name="sound" icon="sound" preference={sound} values={SOUND_SETTINGS} />
      <Setting name="theme" icon="moon" preference={theme} values={THEMES} />
      <ShortcutSetting />
      <Suspense>
        <AlertSettings />
        <OfflineSettings />
      </Suspense>
    </>
  );
}

export function ShortcutSetting(): ReactNode {
  return (
    <Setting name="shortcuts" icon="keyboard" preference={shortcuts} values={SHORTCUT_SETTINGS} />
  );
}

interface SettingProps<Value extends string> {
  name: string;
  icon: IconName;
  preference: Preference<Value>;
  values: readonly Value[];
  labels?: Record<Value, string>;
}

function Setting<Value extends string>(props: SettingProps<Value>): ReactNode {
  const { name, icon, preference, values, labels } = props;
  const { t } = useTranslation();
  return (
    <Choice
      legend={t(`settings.${name}.title`)}
      icon={icon}
      values={values}
      value={usePreference(preference)}
      label={(value) => labels?.[value] ?? t(`settings.${name}.${value}`)}
      onChange={preference.set}
    />
  );
}
