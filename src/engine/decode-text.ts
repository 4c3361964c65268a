import { InputError } from './input-error.ts';

/** Reads a file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = guessEncoding(bytes);
  try {
    // Saving twice can leave two marks, and the decoder drops only one.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\uFEFF+/, '');
  } catch {
    const lines = new TextDecoder(encoding).decode(bytes).split('\uFFFD')[0]!.split('\n');
    throw new InputError(
      'bad-encoding',
      `Line ${lines.length} is not ${encoding.toUpperCase()} text. Save the file as UTF-8.`,
    );
  }
}

function guessEncoding([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0 && second === 0) || (third === 0 && fourth === 0)) {
    throw new InputError('bad-encoding', 'The file is UTF-32 or not text. Save it as UTF-8.');
  }
  // Our formats begin with an ASCII character, so a zero byte gives unmarked UTF-16 away.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
