import { useState, type ReactNode } from 'react';
import { Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { Pin, PutBack } from '../../../ui/workshop/PutBack.tsx';
import { NumberRow } from '../../../ui/workshop/rows.tsx';
import { Stepper } from '../../../ui/workshop/Stepper.tsx';
import { within } from '../../../ui/workshop/typed.ts';
import { Walker } from '../../../ui/workshop/Walker.tsx';
import { LIMITS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition, Track } from '../edition/types.ts';
import { signed } from '../phrases.ts';
import {
  editableSquares,
  isSquareChanged,
  printOn,
  shiftsFrom,
  withLength,
  withPrint,
  type Print,
} from './edits.ts';
import { TrackCanvas } from './TrackCanvas.tsx';
import { useWords } from './use-words.ts';
import './track-editor.css';

const MARKS = [0, 1, 2, 3];
/** The original has a mark and a shift here, so the slip starts with something to show. */
const FIRST_SQUARE = 14;

export function TrackEditor({ edition, onChange }: EditorProps<Edition>): ReactNode {
  const t = useWords();
  const { track } = edition;
  const [wanted, choose] = useState(FIRST_SQUARE);
  const [isSizing, setSizing] = useState(false);
  const square = within(wanted, editableSquares(track));
  const { marks, shift } = printOn(track, square);
  const title = t('squares.title', { square });
  const isResized = track.length !== ORIGINAL.track.length || track.width !== ORIGINAL.track.width;

  const setTrack = (next: Track): void => onChange({ ...edition, track: next });
  const print = (change: Partial<Print>): void => setTrack(withPrint(track, square, change));

  return (
    <div className="ws-board-editor tr-bench">
      <TrackCanvas track={track} square={square} onChoose={choose} onPrint={print} />
      <div className="ws-slip tr-square-slip">
        <div>
          <Walker title={title} at={square} range={editableSquares(track)} onGo={choose} />
          {isSquareChanged(track, square) && (
            <PutBack what={title} onClick={() => print(printOn(ORIGINAL.track, square))} />
          )}
        </div>
        <Choice
          legend={t('squares.marks')}
          values={MARKS}
          value={marks}
          label={(count) => <MarksLabel count={count} />}
          onChange={(count) => print({ marks: count })}
        />
        <div className="tr-shift-field">
          <span className="label" aria-hidden>
            {t('squares.shift')}
          </span>
          <Stepper
            key={square}
            label={t('squares.shift')}
            value={shift}
            range={shiftsFrom(track, square)}
            original={printOn(ORIGINAL.track, square).shift}
            format={(by) => (by ? signed(by) : '0')}
            onChange={(by) => print({ shift: by })}
          />
        </div>
        <button className="tool-button" onClick={() => setSizing(true)}>
          <Icon name="expand" />
          {t('size.open')}
          {isResized && <Pin />}
        </button>
      </div>
      {isSizing && (
        <Dialog title={t('size.title')} onClose={() => setSizing(false)}>
          <TrackSize track={track} onChange={setTrack} />
        </Dialog>
      )}
    </div>
  );
}

function MarksLabel({ count }: { count: number }): ReactNode {
  const t = useWords();
  return (
    <>
      <span aria-hidden>{'?'.repeat(count) || '–'}</span>
      <span className="for-screen-readers">{t('squares.markCount', { count })}</span>
    </>
  );
}

function TrackSize(props: { track: Track; onChange: (track: Track) => void }): ReactNode {
  const { track, onChange } = props;
  const t = useWords();
  return (
    <>
      <NumberRow
        label={t('size.length')}
        value={track.length}
        range={LIMITS.length}
        original={ORIGINAL.track.length}
        onChange={(length) => onChange(withLength(track, length))}
      />
      <NumberRow
        label={t('size.width')}
        value={track.width}
        range={LIMITS.width}
        original={ORIGINAL.track.width}
        onChange={(width) => onChange({ ...track, width })}
      />
      <div className="button-row">
        <button className="button" onClick={() => onChange({ ...track, marks: {}, shifts: {} })}>
          {t('size.clear')}
        </button>
        <button className="button" onClick={() => onChange(ORIGINAL.track)}>
          {t('size.original')}
        </button>
      </div>
    </>
  );
}
