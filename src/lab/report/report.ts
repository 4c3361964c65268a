import type { Language } from '../../engine/language.ts';
import { FALSE_ALARMS } from '../stats/chance.ts';
import type { LabResult } from '../study/result-types.ts';
import { RAREST } from '../study/result.ts';
import { recordLink } from './blocks.ts';
import { caveats, circumstances, editionsLine } from './circumstances.ts';
import { findingsOf } from './findings.ts';
import { QUESTIONS, type Finding } from './findings/finding.ts';
import { html, Markup, type Content } from './markup.ts';
import type { Desk } from './plots.ts';
import { brokenSection } from './sections/broken.ts';
import { changeSection, differences } from './sections/change.ts';
import { fairSection } from './sections/fair.ts';
import { funSection } from './sections/fun.ts';
import { REPORT_STYLES } from './styles.ts';
import { SIGNS } from './summary.ts';
import { wordsFor } from './words.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

const SECTIONS = {
  broken: brokenSection,
  fair: fairSection,
  fun: funSection,
  change: changeSection,
};

/** A WOFF2 file to carry in the report. */
export interface Font {
  readonly family: string;
  readonly base64: string;
}

interface ReportSettings {
  readonly language: Language;
  /** What the plots are drawn with: a browser's own, or linkedom's. Nothing is added to it. */
  readonly document: Document;
  readonly fonts?: readonly Font[];
}

const fontFace = ({ family, base64 }: Font): string =>
  `@font-face { font-family: '${family}'; font-weight: 100 1000; src: url(data:font/woff2;base64,${base64}); }`;

/**
 * One file that needs no script and no network. All of its look is `REPORT_STYLES`, so a page whose
 * policy forbids inline styles can show its body under that sheet.
 */
export async function reportHtml(result: LabResult, settings: ReportSettings): Promise<string> {
  const { language, document, fonts = [] } = settings;
  const words = await wordsFor(result, language);
  const desk = { result, words, document };
  const sections = QUESTIONS.map((question) => {
    const cards = SECTIONS[question](desk);
    return cards.length > 0 && section(question, words.t(`questions.${question}`), cards);
  });
  const styles = new Markup(`<style>${fonts.map(fontFace).join('\n')}${REPORT_STYLES}</style>`);
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${words.t('title')} · ${words.t('about.kicker')}</title>
        ${styles}
      </head>
      <body>
        ${masthead(desk)}
        <main>${lead(desk)} ${sections} ${method(desk)}</main>
      </body>
    </html>`.text;
}

const section = (id: string, title: string, cards: Content): Markup =>
  html`<section id="${id}">
    <h2>${title}</h2>
    <div class="cards">${cards}</div>
  </section>`;

function masthead({ result, words }: Desk): Markup {
  return html`<header>
    <p class="kicker">Parlour · ${words.t('about.kicker')}</p>
    <h1>${words.t('title')}</h1>
    <p class="edition">${editionsLine(result, words)}</p>
    <p>${circumstances(result, words)}</p>
    ${caveats(result, words).map((caveat) => html`<p class="caveat">${caveat}</p>`)}
  </header>`;
}

/** A question's answer is as bad as its worst finding. */
const WORST_FIRST: readonly Finding['tone'][] = ['alarm', 'unsure', 'clear', 'fact'];

function lead(desk: Desk): Markup {
  const { result, words } = desk;
  const findings = findingsOf(result, words);
  const answers = QUESTIONS.map((question) => {
    const own = findings.filter((finding) => finding.question === question);
    if (own.length === 0) return undefined;
    const worst = WORST_FIRST.find((tone) => own.some((finding) => finding.tone === tone));
    const items = own.map(
      ({ tone, text, record }) =>
        html`<li class="${tone}">
          <b aria-hidden="true">${SIGNS[tone]}</b>
          <p>${text}${recordLink(desk, record)}</p>
        </li>`,
    );
    return html`<article class="${worst}">
      <h2>${words.t(`questions.${question}`)}</h2>
      <ul>
        ${items}
      </ul>
    </article>`;
  });
  return html`<div class="lead">${answers}</div>`;
}

function method(desk: Desk): Markup {
  const { result, words } = desk;
  const notes = [
    words.t('method.bots'),
    words.t('method.intervals'),
    words.t('method.chance', { count: result.comparisons, oneIn: 1 / FALSE_ALARMS }),
    words.t('method.never', { oneIn: 1 / RAREST }),
    words.t('lab.lead'),
    words.t('method.records'),
  ];
  return section('method', words.t('method.title'), [
    !result.against && differences(desk, words.t('changes.edits.title')),
    html`<div class="notes wide">${notes.map((note) => html`<p>${note}</p>`)}</div>`,
  ]);
}
