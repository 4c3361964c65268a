import SVGtoPDF from 'svg-to-pdfkit';
import { INK, WHITE } from './colours.ts';
import type { Fonts } from './fonts.ts';
import { recordForm, showForm, type Form } from './forms.ts';
import { boxOf, type Box } from './geometry.ts';
import type { Art, Picture } from './pictures.ts';
import { plainSvg, rulesIn, type Rule } from './plain-svg.ts';
import { LEADING, Typesetter, type Run, type Style, type Text } from './typesetter.ts';

export type Drawing = (pen: Pen, box: Box) => void;

interface Paint {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  readonly width?: number;
}

const SHRINKING = 0.96;
/** How far below the middle of a line its letters stand, as a share of their size. */
const BASELINE = 0.35;

/** All that a print set draws with. */
export class Pen {
  readonly typesetter: Typesetter;
  readonly isSavingInk: boolean;
  readonly #doc: PDFKit.PDFDocument;
  readonly #fonts: Fonts;
  readonly #art: Art;
  readonly #rules: readonly Rule[];
  readonly #forms = new Map<Drawing | string, Form>();

  constructor(doc: PDFKit.PDFDocument, fonts: Fonts, art: Art, isSavingInk: boolean) {
    this.typesetter = new Typesetter(fonts);
    this.isSavingInk = isSavingInk;
    this.#doc = doc;
    this.#fonts = fonts;
    this.#art = art;
    this.#rules = rulesIn(art.css);
  }

  path(path: string, paint: Paint): void {
    this.#paint(paint, () => this.#doc.path(path));
  }

  rectangle({ x, y, width, height }: Box, paint: Paint, radius = 0): void {
    this.#paint(paint, () => this.#doc.roundedRect(x, y, width, height, radius));
  }

  /** A field of colour, or just its outline when saving ink. Write on it with `over`. */
  panel(box: Box, colour: string, radius = 0): void {
    this.rectangle(box, this.isSavingInk ? { stroke: colour } : { fill: colour }, radius);
  }

  /** The colour to write in on a dark panel. */
  over(panel: string, light = WHITE): string {
    return this.isSavingInk ? panel : light;
  }

  /** Shows only the part of what is drawn that is inside a box. */
  within({ x, y, width, height }: Box, radius: number, draw: () => void): void {
    this.#doc.save().roundedRect(x, y, width, height, radius).clip();
    draw();
    this.#doc.restore();
  }

  /** Turns what is drawn clockwise about the middle of a box. */
  turn(degrees: number, { x, y, width, height }: Box, draw: () => void): void {
    this.#doc.save().rotate(degrees, { origin: [x + width / 2, y + height / 2] });
    draw();
    this.#doc.restore();
  }

  /** Sets text in a box, smaller than asked if it would not fit. Returns the height that it took. */
  text(text: Text, box: Box, style: Style): number {
    const { size, align = 'left' } = style;
    const lines = this.typesetter.linesOf(text, box.width, style);
    const height = lines.length * size * LEADING;
    if (height > box.height + 0.01)
      return this.text(text, box, { ...style, size: size * SHRINKING });

    const top = box.y + (style.isMiddle ? (box.height - height) / 2 : 0);
    lines.forEach((line, index) => {
      const slack = box.width - this.typesetter.widthOf(line) * size;
      const left = box.x + slack * { left: 0, centre: 0.5, right: 1 }[align];
      this.#line(line, left, top + (index + 0.5) * size * LEADING, style);
    });
    return height;
  }

  /** Fits a picture in the middle of a box. */
  picture(picture: Picture, box: Box): void {
    const { isSavingInk } = this;
    const shape = (box.width / box.height).toFixed(3);
    this.#show(JSON.stringify([picture, shape]), box, () => {
      const svg = plainSvg(this.#art.svgOf(picture), this.#rules, {
        isSavingInk,
        isWashedOut: isSavingInk && picture.isHeavy === true,
        fontFor: (text) => this.#fonts.fontFor([...text][0]!, 'bold'),
      });
      const { width, height } = box;
      SVGtoPDF(this.#doc, svg, 0, 0, {
        width,
        height,
        assumePt: true,
        fontCallback: (name) => name,
      });
    });
  }

  /** Draws it the first time, and after that shows the same again. */
  copy(drawing: Drawing, box: Box): void {
    this.#show(drawing, box, () => drawing(this, boxOf(box)));
  }

  #show(key: Drawing | string, box: Box, draw: () => void): void {
    if (!this.#forms.has(key)) this.#forms.set(key, recordForm(this.#doc, box, draw));
    showForm(this.#doc, this.#forms.get(key)!, box);
  }

  #paint({ fill, stroke, width = 1 }: Paint, trace: () => void): void {
    if (!fill && !stroke) return;
    const doc = this.#doc.save().lineWidth(width);
    if (fill) doc.fillColor(fill);
    if (stroke) doc.strokeColor(stroke);
    trace();
    if (fill && stroke) doc.fillAndStroke();
    else if (fill) doc.fill();
    else doc.stroke();
    doc.restore();
  }

  #line(runs: readonly Run[], left: number, middle: number, { size, colour = INK }: Style): void {
    let x = left;
    runs.forEach((run, index) => {
      const { text, font, span } = run;
      if (span.label && span !== runs[index - 1]?.span) {
        const width = this.typesetter.widthOf(runs.filter((other) => other.span === span)) * size;
        const height = size * 1.16;
        this.panel({ x, y: middle - height / 2, width, height }, span.label, height / 2);
      }
      this.#doc
        .font(font, size)
        .fillColor(span.colour ?? colour)
        .text(text, x, middle + size * BASELINE, { lineBreak: false, baseline: 'alphabetic' });
      x += this.typesetter.widthOf([run]) * size;
    });
  }
}
