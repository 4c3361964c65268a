import type { Box, Size } from './geometry.ts';

/** What PDFKit draws to. It has no public way to draw anywhere but on a page. */
interface Insides {
  page: unknown;
  _ctm: number[];
}

/** A drawing that the file holds once, however often it is shown: a PDF form. */
export interface Form extends Size {
  readonly content: PDFKit.PDFKitReference;
}

export function recordForm(doc: PDFKit.PDFDocument, size: Size, draw: () => void): Form {
  const { width, height } = size;
  const Resources = { Font: {}, XObject: {}, ExtGState: {}, Pattern: {} };
  const content = doc.ref({
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [0, 0, width, height],
    Resources,
  });
  const insides = doc as unknown as Insides;
  const { page, _ctm } = insides;
  insides._ctm = [1, 0, 0, 1, 0, 0];
  insides.page = {
    width,
    height,
    write: (chunk: string) => content.write(chunk),
    fonts: Resources.Font,
    xobjects: Resources.XObject,
    ext_gstates: Resources.ExtGState,
    patterns: Resources.Pattern,
  };
  doc.transform(1, 0, 0, -1, 0, height);
  draw();
  Object.assign(insides, { page, _ctm });
  content.end(undefined);
  return { width, height, content };
}

export function showForm(doc: PDFKit.PDFDocument, form: Form, box: Box): void {
  const name = `Form${form.content.id}`;
  (doc.page.xobjects as Record<string, unknown>)[name] = form.content;
  doc
    .save()
    .transform(box.width / form.width, 0, 0, -box.height / form.height, box.x, box.y + box.height)
    .addContent(`/${name} Do`)
    .restore();
}
