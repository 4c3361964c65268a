import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useSize } from '../../../ui/use-size.ts';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { NumberRow, SwitchRow } from '../../../ui/workshop/rows.tsx';
import { Walker } from '../../../ui/workshop/Walker.tsx';
import { layOut } from '../board/mountain/layout.ts';
import { Rope } from '../board/mountain/Rope.tsx';
import { Scenery } from '../board/mountain/Scenery.tsx';
import { COLUMNS } from '../columns.ts';
import { LIMITS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition } from '../edition/types.ts';
import type { Column } from '../types.ts';
import { twinOf, withHeight } from './edits.ts';
import { RopeHandle } from './RopeHandle.tsx';
import { useWords } from './use-words.ts';
import '../board/mountain/mountain.css';
import './mountain-editor.css';

/** Room above the summit, for the line of help. */
const SKY = 22;

export function MountainEditor({ edition, onChange }: EditorProps<Edition>): ReactNode {
  const t = useWords();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const layout = useMemo(() => size && layOut(size, SKY, edition), [size, edition]);
  const [chosen, choose] = useState<Column>(7);
  const [isMirrored, setMirrored] = useState(true);

  const movedWith = (column: Column): Column[] =>
    isMirrored ? [column, twinOf(column)] : [column];
  const setHeight = (column: Column, height: number, gesture?: string): void =>
    onChange(withHeight(edition, movedWith(column), height), gesture);

  return (
    <div className="ws-board-editor">
      <div ref={frame} className="cs-mountain cs-canvas-frame">
        {layout && (
          <svg width={layout.width} height={layout.height} aria-hidden>
            <Scenery layout={layout} />
            {COLUMNS.map((column) => (
              <Rope key={column} layout={layout} column={column} />
            ))}
          </svg>
        )}
        <p>{t('ropes.help')}</p>
        {layout &&
          COLUMNS.map((column) => (
            <RopeHandle
              key={column}
              layout={layout}
              column={column}
              isChosen={movedWith(chosen).includes(column)}
              onChoose={() => choose(column)}
              onChange={(height, gesture) => setHeight(column, height, gesture)}
            />
          ))}
      </div>
      <div className="ws-slip cs-rope-slip">
        <Walker
          title={t('ropes.title', { column: chosen })}
          at={chosen}
          range={[COLUMNS[0]!, COLUMNS.at(-1)!]}
          onGo={choose}
        />
        <SwitchRow label={t('ropes.mirror')} isOn={isMirrored} onChange={setMirrored} />
        <NumberRow
          key={chosen}
          label={t('ropes.spaces')}
          value={edition.heights[chosen]!}
          range={LIMITS.height}
          original={ORIGINAL.heights[chosen]}
          onChange={(height) => setHeight(chosen, height)}
        />
      </div>
    </div>
  );
}
