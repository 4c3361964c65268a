// The pieces that a report's sections are laid out with.
import type { Topic } from '../../engine/game-lab.ts';
import type { Estimate } from '../stats/estimate.ts';
import type { Row } from '../study/result-types.ts';
import { html, type Content, type Markup } from './markup.ts';
import type { Desk } from './plots.ts';
import { recordFileName } from './words.ts';

export const card = (title: string, about: string, body: Content, kind = ''): Markup =>
  html`<figure class="card ${kind}">
    <figcaption>
      <h3>${title}</h3>
      <p>${about}</p>
    </figcaption>
    <div>${body}</div>
  </figure>`;

/** The first cell of each row names it. */
export function table(heads: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  const line = ([name, ...cells]: readonly Content[]): Markup =>
    html`<tr>
      <th scope="row">${name}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        ${heads.map((head) => html`<th scope="col">${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`;
}

export const folded = (summary: string, body: Content): Markup =>
  html`<details>
    <summary>${summary}</summary>
    ${body}
  </details>`;

export const marked = (text: string, isFlagged: boolean | undefined): Content =>
  isFlagged ? html`<mark>${text}</mark>` : text;

/** The record itself is in the link, so the report needs no other file. */
export function recordLink({ result, words }: Desk, id: string | undefined): Content {
  const found = result.records.find((evidence) => evidence.id === id);
  if (!found) return undefined;
  const address = `data:application/json,${encodeURIComponent(JSON.stringify(found.record))}`;
  const file = recordFileName(result, found.id);
  return html` <a class="record" download="${file}" href="${address}">${words.t('record')}</a>`;
}

function bar({ value, interval: [low, high] }: Estimate): Markup {
  const at = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return html`<svg class="bar" aria-hidden="true">
    <rect width="${at(value)}" height="100%" />
    <line x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%" />
  </svg>`;
}

/** Rates as bars from 0 to 100%, each with its interval. */
export function bars(
  { words }: Desk,
  rows: readonly (Row & { readonly flagged?: boolean; readonly extra?: Content })[],
): Markup {
  const items = rows.map(
    (row) =>
      html`<li>
        <span>${marked(words.say(row.name), row.flagged)}${row.extra}</span>
        <span class="figure">${words.rate(row)}</span>
        ${bar(row)}
      </li>`,
  );
  return html`<ul class="bars">
    ${items}
  </ul>`;
}

/** The rates that only this game has. */
export const topicCards = (desk: Desk, question: Topic['question']): Markup[] =>
  desk.result.topics
    .filter((topic) => topic.question === question && topic.rows.length > 0)
    .map(({ id, rows }) => {
      const { t } = desk.words;
      return card(t(`lab.topics.${id}.title`), t(`lab.topics.${id}.about`), bars(desk, rows));
    });
