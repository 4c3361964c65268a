import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { api } from '../api.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { useAction } from '../use-action.ts';

async function recordOf(id: string): Promise<unknown> {
  if (!isOnDevice(id)) return api('GET', `/tables/${id}/record`);
  const { deviceTables } = await import('../offline/device-tables.ts');
  return (await deviceTables()).tables.record(id);
}

export function RecordButton({ snapshot: { id, game } }: { snapshot: Snapshot }): ReactNode {
  const { t } = useTranslation('evening');
  const [run] = useAction();
  const download = async (): Promise<void> => {
    const file = new Blob([JSON.stringify(await recordOf(id))], { type: 'application/json' });
    const link = document.createElement('a');
    link.href = URL.createObjectURL(file);
    link.download = `${game}-${id.slice(-6)}.json`;
    link.click();
  };
  return (
    <button
      className="button button-cream ending-record"
      aria-label={t('record')}
      title={t('record')}
      onClick={() => run(download)}
    >
      <Icon name="download" />
    </button>
  );
}
