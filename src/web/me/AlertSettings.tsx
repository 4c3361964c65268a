import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../ui/Choice.tsx';
import { usePreference } from '../../ui/preference.ts';
import { signIn } from '../guest.ts';
import { useAction } from '../use-action.ts';
import { mayNotify, NOTIFICATION_SETTINGS, notifications, obstacle } from './notifications.ts';
import { renewPush, stopPush } from './push.ts';

export default function AlertSettings(): ReactNode {
  const { t } = useTranslation('me');
  const [run] = useAction();
  const isOn = usePreference(notifications) === 'on' && mayNotify();
  const [isPushed, setPushed] = useState(false);
  useEffect(() => void (isOn && renewPush().then(setPushed)), [isOn]);

  const turnOn = async (): Promise<void> => {
    // Browsers allow the question only straight after a tap.
    if ((await Notification.requestPermission()) !== 'granted') return;
    await signIn();
    notifications.set('on');
  };
  const turnOff = (): Promise<void> => {
    notifications.set('off');
    return stopPush();
  };

  const problem = obstacle();
  if (problem) {
    return (
      <div>
        <p className="label">{t('alerts.title')}</p>
        <p className="hint">{t(`alerts.${problem}`)}</p>
      </div>
    );
  }
  const reach = isPushed ? 'alerts.evenClosed' : 'alerts.whileOpen';
  return (
    <Choice
      legend={t('alerts.title')}
      values={NOTIFICATION_SETTINGS}
      value={isOn ? 'on' : 'off'}
      label={(value) => t(`alerts.${value}`)}
      onChange={(value) => run(value === 'on' ? turnOn : turnOff)}
      hint={t(isOn ? reach : 'alerts.offer')}
    />
  );
}
