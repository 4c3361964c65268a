// Ways to spoil a valid input, so that most of it still makes sense.
import fc from 'fast-check';

export const ODD_NAMES = ['__proto__', 'constructor', 'prototype', 'toString', 'length', '0', ''];

const PIECES = [
  ...':-+[]{},&*!|>?#%@`"\'\\\n\r\t 019aZ',
  ...'\0\u001b\u0085\u00a0\u2028\u202e\ufeff\u3000：−１İß𝟙🎲\ud800',
  ...[
    ': ',
    '\n  ',
    '\n- ',
    '? ',
    '\\"',
    '\u0301\u0316',
    '\\u0000',
    '\\n',
    '---\n',
    '%YAML 1.1\n---\n',
    '<<: ',
  ],
  ...['&a ', '*a', '*b', '!!set ', '!!binary ', '!x ', '|\n', '//', '/*', '```'],
  ...['null', 'true', '-0', '00', '1e999', '0.5', '99999999999999999999'],
  ...ODD_NAMES,
];

const often = (arbitrary, weight) => ({ arbitrary, weight });

const repeats = fc.oneof(often(fc.constant(1), 9), often(fc.integer({ min: 2, max: 300 }), 1));

const textEdit = fc.record({
  place: fc.noBias(fc.nat()),
  cut: fc.oneof(fc.constant(0), fc.nat(8)),
  piece: fc.constantFrom(...PIECES),
  repeats: fc.noBias(repeats),
  how: fc.constantFrom('insert', 'insert', 'insert', 'as value', 'copy', 'shout'),
});

function editText(text, { place, cut, piece, repeats, how }) {
  const at = place % (text.length + 1);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  if (how === 'shout') return before + after.toUpperCase();
  if (how === 'copy') return before + after.slice(0, cut * 4) + after;
  if (how === 'as value') return before + after.replace(/: ?/, () => `: ${piece.repeat(repeats)}`);
  return before + piece.repeat(repeats) + after.slice(cut);
}

const fewOf = (edit) => fc.array(edit, { minLength: 1, maxLength: 3 });

export const damagedText = (texts) =>
  fc.tuple(texts, fewOf(textEdit)).map(([text, edits]) => edits.reduce(editText, text));

/** One piece over and over, which finds whatever takes time by the square of its length. */
export const floodedText = (texts, bytes: number) =>
  fc.tuple(texts, textEdit).map(([text, edit]) => {
    const repeats = Math.floor(bytes / Math.max(1, Buffer.byteLength(edit.piece)));
    return editText(text, { ...edit, repeats, how: edit.cut ? 'insert' : 'as value' });
  });

const oddValue = fc.oneof(
  fc.constantFrom(null, true, -1, 0, 1, 0.5, 1e21, 2 ** 31, 2 ** 53 - 1, [], {}, [[]], [null]),
  fc.constantFrom(...PIECES),
  fc.jsonValue({ maxDepth: 2 }),
);

const valueEdit = fc.record({
  way: fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 6 }),
  how: fc.constantFrom('replace', 'nudge', 'nudge', 'drop', 'drop', 'rename', 'add', 'borrow'),
  name: fc.constantFrom(...ODD_NAMES),
  value: oddValue,
  by: fc.integer({ min: -3, max: 3 }),
});

/** Copies what it changes. `Object.fromEntries` makes `__proto__` a field, as `JSON.parse` does. */
function editValue(group, edit, depth = 0) {
  const { way, how, name, value, by } = edit;
  const fields = Object.entries(group);
  if (fields.length === 0) return value;
  const at = way[depth] % fields.length;
  const [key, old] = fields[at];
  const goesDeeper = typeof old === 'object' && old !== null && depth + 1 < way.length;
  const changes = {
    replace: [[key, value]],
    nudge: [[key, typeof old === 'number' ? old + by : old]],
    drop: [],
    rename: [[name, old]],
    add: [fields[at], [name, old]],
    borrow: [[key, fields.at(by % fields.length)[1]]],
  };
  fields.splice(at, 1, ...(goesDeeper ? [[key, editValue(old, edit, depth + 1)]] : changes[how]));
  return Array.isArray(group) ? fields.map(([, item]) => item) : Object.fromEntries(fields);
}

export const damagedValue = (values) =>
  fc
    .tuple(values, fewOf(valueEdit))
    .map(([value, edits]) => edits.reduce((last, edit) => editValue(Object(last), edit), value));

const ENCODERS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
];

/** In any encoding that we read, cut short or with a byte changed. */
export const damagedBytes = (texts) =>
  fc
    .tuple(texts, fc.constantFrom(...ENCODERS), fc.nat(), fc.option(fc.nat(255)))
    .map(([text, encode, place, byte]) => {
      const bytes = encode(text);
      const at = place % bytes.length;
      return byte === null ? bytes.subarray(0, at) : bytes.fill(byte, at, at + 1);
    });
