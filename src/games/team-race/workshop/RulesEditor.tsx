import type { ReactNode } from 'react';
import { cssVariables } from '../../../ui/css.ts';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { NumberRow, SwitchRow } from '../../../ui/workshop/rows.tsx';
import { CardFace } from '../board/cards/CardFace.tsx';
import { layoutOf } from '../board/track/layout.ts';
import { Road } from '../board/track/Road.tsx';
import { LIMITS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition, Track } from '../edition/types.ts';
import { withAmount, withRuling, type Amount, type Ruling } from './edits.ts';
import { Arrow } from './Markings.tsx';
import { useWords } from './use-words.ts';
import './rules-editor.css';

const AMOUNTS: readonly Amount[] = ['startingHand', 'handLimit', 'actions'];
const PLAYED = ['advance+2', 'setback-2', 'double', 'everyone+2', 'clumsy'];

interface Example extends Pick<Track, 'marks' | 'shifts'> {
  /** Each move as its square and distance. The last is the one that the ruling adds. */
  readonly moves: readonly (readonly [square: number, shift: number])[];
}

// prettier-ignore
const EXAMPLES: Readonly<Record<Ruling, Example>> = {
  exactFinish: { marks: {}, shifts: {}, moves: [[3, 4], [7, -2]] },
  shiftsResolve: { marks: {}, shifts: { 2: 2, 4: 2 }, moves: [[2, 2], [4, 2]] },
};

export function RulesEditor({ edition, onChange }: EditorProps<Edition>): ReactNode {
  const t = useWords();
  return (
    <div className="ws-scroll tr-bench">
      <ul className="ws-spread tr-settings">
        {AMOUNTS.map((field) => (
          <li key={field} className="ws-slip">
            <Fan count={edition[field]} isFaceUp={field === 'actions'} />
            <NumberRow
              label={t(`settings.${field}`)}
              value={edition[field]}
              range={LIMITS[field]}
              original={ORIGINAL[field]}
              onChange={(value) => onChange(withAmount(edition, field, value))}
            />
          </li>
        ))}
      </ul>
      <ul className="ws-spread tr-rulings">
        {(Object.keys(EXAMPLES) as Ruling[]).map((ruling) => {
          const isOn = edition[ruling] ?? false;
          return (
            <li key={ruling} className="ws-slip">
              <Stretch example={EXAMPLES[ruling]} isOn={isOn} />
              <SwitchRow
                label={t(`settings.${ruling}.title`)}
                isOn={isOn}
                isChanged={isOn}
                onChange={(next) => onChange(withRuling(edition, ruling, next))}
              />
              <p className="hint">{t(`settings.${ruling}.${isOn}`)}</p>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Fan({ count, isFaceUp }: { count: number; isFaceUp: boolean }): ReactNode {
  return (
    <div className="tr-example tr-example-fan">
      {Array.from({ length: count }, (_, index) => (
        <span key={index} style={cssVariables({ '--turn': index - (count - 1) / 2 })}>
          <CardFace card={isFaceUp ? PLAYED[index % PLAYED.length] : undefined} />
        </span>
      ))}
    </div>
  );
}

/** A row of the real track, with the moves that a piece makes on it. */
function Stretch({ example, isOn }: { example: Example; isOn: boolean }): ReactNode {
  const { moves, ...print } = example;
  const layout = layoutOf({ length: 7, width: 7, ...print }, { width: 1, height: 1 });
  return (
    <div className="tr-example">
      <svg viewBox={`120 ${layout.levelOf(1) - 100} ${layout.width - 120} 150`} aria-hidden>
        <Road layout={layout} racers={1} start="" />
        {moves.slice(0, isOn ? undefined : -1).map(([square, shift]) => (
          <Arrow key={square} layout={layout} square={square} shift={shift} />
        ))}
      </svg>
    </div>
  );
}
