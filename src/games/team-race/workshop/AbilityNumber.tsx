import type { ReactNode } from 'react';
import { isSame } from '../../../engine/editions/same.ts';
import { DieFace } from '../../../ui/Die.tsx';
import { IconButton } from '../../../ui/Icon.tsx';
import { PutBack } from '../../../ui/workshop/PutBack.tsx';
import { NumberRow } from '../../../ui/workshop/rows.tsx';
import { LIST_LENGTHS, NUMBER_LIMITS } from '../edition/limits.ts';
import { ORIGINAL_NUMBERS } from '../edition/original.ts';
import type { Numbers } from '../edition/types.ts';
import { signed } from '../phrases.ts';
import { freeDistance, toggled } from './cast-edits.ts';
import { useWords } from './use-words.ts';

type List = readonly number[];

const FACES = [1, 2, 3, 4, 5, 6];

interface NumberProps<Value> {
  name: keyof Numbers;
  value: Value;
  original: Value;
  onChange: (value: Value) => void;
}

type AbilityNumberProps = Omit<NumberProps<number | List>, 'original'> & { ability: string };

/** A number that can be below zero is a distance, and shows its sign. */
const formatOf = (name: keyof Numbers): ((value: number) => string) =>
  NUMBER_LIMITS[name][0] < 0 ? signed : String;

/** The control for one of an ability's numbers, or for a list of them. */
export function AbilityNumber({ ability, name, value, onChange }: AbilityNumberProps): ReactNode {
  const t = useWords();
  const original = ORIGINAL_NUMBERS[ability]![name];
  if (typeof value === 'number') {
    return (
      <NumberRow
        label={t(`numbers.${name}`)}
        value={value}
        range={NUMBER_LIMITS[name]}
        original={original as number}
        format={formatOf(name)}
        onChange={onChange}
      />
    );
  }
  const Control = name === 'faces' ? Faces : name === 'choices' ? Choices : Table;
  return <Control name={name} value={value} original={original as List} onChange={onChange} />;
}

function ListHead(props: NumberProps<List> & { children?: ReactNode }): ReactNode {
  const { name, value, original, onChange, children } = props;
  const label = useWords()(`numbers.${name}`);
  return (
    <div className="ws-row">
      <span>{label}</span>
      {!isSame(value, original) && <PutBack what={label} onClick={() => onChange(original)} />}
      {children}
    </div>
  );
}

function Faces(props: NumberProps<List>): ReactNode {
  const { value, onChange } = props;
  const t = useWords();
  return (
    <div>
      <ListHead {...props} />
      <div className="tr-faces">
        {FACES.map((face) => (
          <button
            key={face}
            aria-label={t('numbers.byFace', { at: face })}
            aria-pressed={value.includes(face)}
            onClick={() => onChange(toggled(value, face))}
          >
            <DieFace value={face} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** A number for each face of the die, or for each count of question marks. */
function Table({ name, value, original, onChange }: NumberProps<List>): ReactNode {
  const t = useWords();
  return value.map((item, index) => (
    <NumberRow
      key={index}
      picture={name === 'byFace' && <DieFace value={index + 1} />}
      label={t(`numbers.${name}`, { at: name === 'byFace' ? index + 1 : '?'.repeat(index + 1) })}
      value={item}
      range={NUMBER_LIMITS[name]}
      original={original[index]}
      format={formatOf(name)}
      onChange={(next) => onChange(value.with(index, next))}
    />
  ));
}

/** Distances to choose from, of which no two are the same. */
function Choices(props: NumberProps<List>): ReactNode {
  const { value, onChange } = props;
  const t = useWords();
  const range = NUMBER_LIMITS.choices;
  const [least, most] = LIST_LENGTHS.choices!;

  function change(index: number, wanted: number): void {
    const way = Math.sign(wanted - value[index]!);
    const distance = freeDistance(value.toSpliced(index, 1), wanted, way, range);
    if (distance !== undefined) onChange(value.with(index, distance));
  }

  return (
    <>
      <ListHead {...props}>
        {value.length > least && (
          <IconButton
            icon="minus"
            label={t('numbers.dropChoice')}
            onClick={() => onChange(value.slice(0, -1))}
          />
        )}
        {value.length < most && (
          <IconButton
            icon="plus"
            label={t('numbers.addChoice')}
            onClick={() => onChange([...value, freeDistance(value, -1, -1, range)!])}
          />
        )}
      </ListHead>
      {value.map((distance, index) => (
        <NumberRow
          key={index}
          label={t('numbers.choice', { at: index + 1 })}
          value={distance}
          range={range}
          format={signed}
          onChange={(wanted) => change(index, wanted)}
        />
      ))}
    </>
  );
}
