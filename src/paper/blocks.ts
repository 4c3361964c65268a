// The paragraphs that a game's printed rules are made of.
import type { Picture } from './pictures.ts';
import type { Span, Text } from './typesetter.ts';
import type { Words } from './words.ts';

export interface Block {
  readonly kind: 'heading' | 'lead' | 'paragraph' | 'bullet' | 'note' | 'step';
  readonly text: Text;
  readonly picture?: Picture;
}

export const heading = (text: Text): Block => ({ kind: 'heading', text });
export const lead = (text: Text): Block => ({ kind: 'lead', text });
export const paragraph = (text: Text): Block => ({ kind: 'paragraph', text });
export const bullet = (text: Text): Block => ({ kind: 'bullet', text });

export const bold = (text: string): Span => ({ text, face: 'bold' });

export const step = (picture: Picture, title: string, text: string): Block => ({
  kind: 'step',
  picture,
  text: [{ text: `${title}\n`, face: 'display' }, text],
});

/** Marks a rule that is ours and not the designer's. */
export const houseMark = (t: Words): Span => ({
  text: `\u00a0\u00a0${t('rules.house')}\u00a0\u00a0`,
  colour: '#5c3f06',
  label: '#f3dda6',
});

/** How to lay out a real table. Each of `steps` is a text under the set's `print.setUp`. */
export const settingUp = (t: Words, steps: readonly string[], values = {}): Block[] => [
  heading(t('paper.setUp')),
  ...steps.map((name) => bullet(t(`print.setUp.${name}`, values))),
];

type Topics = Readonly<Record<string, { original: string[]; house: string[] }>>;

/** The rules in full, with each house ruling marked. `text` words a key under the game's `rules`. */
export function finePrint(topics: Topics, text: (key: string) => string, t: Words): Block[] {
  const mark = houseMark(t);
  return [
    { kind: 'note', text: [mark, ` ${text('disclaimer')}`] },
    ...Object.entries(topics).flatMap(([topic, { original, house }]) => [
      heading(text(`${topic}.title`)),
      ...original.map((rule) => bullet(text(`${topic}.${rule}`))),
      ...house.map((rule) => bullet([`${text(`${topic}.${rule}`)} `, mark])),
    ]),
  ];
}
