import { create, type Font } from 'fontkit';
import { quote } from '../engine/input-error.ts';
import type { Language } from '../engine/language.ts';
import { FACES, fontFilesFor, type Face } from './font-files.ts';

/** Unpacking a Chinese font is slow, so documents share them. */
const OPENED = new Map<string, Font>();

/** Finds each character a font that has it. A font is read only once something may need it. */
export class Fonts {
  readonly #widths = new Map<string, number>();
  readonly #found = new Map<string, string | undefined>();
  readonly #doc: PDFKit.PDFDocument;
  readonly #language: Language;
  readonly #read: (name: string) => Uint8Array;

  constructor(doc: PDFKit.PDFDocument, language: Language, read: (name: string) => Uint8Array) {
    this.#doc = doc;
    this.#language = language;
    this.#read = read;
  }

  /** Whether it can be printed in every face. */
  has(character: string): boolean {
    return FACES.every((face) => this.#find(character, face));
  }

  /** The font's name in the document. Designers' names have stand-ins, so a miss is our mistake. */
  fontFor(character: string, face: Face): string {
    const font = this.#find(character, face);
    if (!font) throw new Error(`The print fonts have no ${quote(character)}.`);
    return font;
  }

  /** At a size of 1. */
  widthOf(text: string, font: string): number {
    const key = font + text;
    if (!this.#widths.has(key)) this.#widths.set(key, this.#doc.font(font, 1).widthOfString(text));
    return this.#widths.get(key)!;
  }

  #find(character: string, face: Face): string | undefined {
    const [key, code] = [face + character, character.codePointAt(0)!];
    if (!this.#found.has(key)) {
      const files = fontFilesFor(face, this.#language);
      const file = files.find(({ name }) => this.#open(name).hasGlyphForCodePoint(code));
      this.#found.set(key, file?.name);
    }
    return this.#found.get(key);
  }

  #open(name: string): Font {
    if (!OPENED.has(name)) OPENED.set(name, create(this.#read(name)) as Font);
    const font = OPENED.get(name)!;
    // PDFKit takes a font that is already open, though its types don't say so.
    this.#doc.registerFont(name, font as unknown as Uint8Array);
    return font;
  }
}
