/** HTML that is safe to put in a page. Any plain string is escaped on its way in. */
export class Markup {
  readonly text: string;

  constructor(trusted: string) {
    this.text = trusted;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function textOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (content instanceof Markup) return content.text;
  if (typeof content === 'object') return content.map(textOf).join('');
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const html = (pieces: TemplateStringsArray, ...gaps: Content[]): Markup =>
  new Markup(pieces.map((piece, at) => piece.replace(/\n\s*/g, '\n') + textOf(gaps[at])).join(''));
