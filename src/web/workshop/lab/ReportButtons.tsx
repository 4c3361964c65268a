import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Edition } from '../../../engine/editions/editions.ts';
import { InputError } from '../../../engine/input-error.ts';
import type { LabResult } from '../../../lab/study/result-types.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { language } from '../../i18n.ts';
import { useAction } from '../../use-action.ts';
import { download, fileNameOf } from '../files.ts';
import type { FrameFiller } from './report.ts';

type Printer = typeof import('./report.ts');

/** The plots' library is large, so it loads only for a report. */
const printer = (): Promise<Printer> =>
  import('./report.ts').catch((error: Error) => {
    throw new InputError('offline', error.message);
  });

export function ReportButtons({ result }: { result: LabResult }): ReactNode {
  const { t } = useTranslation('workshop');
  const [run, isBusy] = useAction();
  const [shown, show] = useState<{ fill: FrameFiller }>();
  const name = `${fileNameOf(result.game, (result.setup.edition as Edition | undefined)?.name)}-lab`;

  const open = (): void =>
    run(async () => show({ fill: await (await printer()).framed(result, language.get()) }));

  const saveButton = (kind: 'html' | 'csv'): ReactNode => (
    <button
      className="button"
      aria-label={t('lab.download', { kind: kind.toUpperCase() })}
      onClick={() =>
        run(async () => {
          const text = await (await printer())[kind](result, language.get());
          download(`${name}.${kind}`, `text/${kind}`, text);
        })
      }
    >
      <Icon name="download" />
      {kind.toUpperCase()}
    </button>
  );

  return (
    <div className="button-row ws-report-buttons" aria-busy={isBusy}>
      <button className="button" onClick={open}>
        <Icon name="chart" />
        {t('lab.report')}
      </button>
      {saveButton('html')}
      {saveButton('csv')}
      {shown && (
        <Dialog title={t('lab.report')} onClose={() => show(undefined)}>
          {/* Some browsers have a new frame's document ready at once, and others load it. */}
          <iframe
            ref={(frame) => shown.fill(frame)}
            className="ws-report"
            title={t('lab.report')}
            onLoad={({ currentTarget }) => shown.fill(currentTarget)}
          />
        </Dialog>
      )}
    </div>
  );
}
