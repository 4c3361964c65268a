import type { CharacterResult } from '../../study/result-types.ts';
import { bars, card, folded, marked, table, topicCards } from '../blocks.ts';
import { winRateOf } from '../findings/characters.ts';
import { TOLERANCE } from '../findings/finding.ts';
import { html, type Content, type Markup } from '../markup.ts';
import { domainOf, dotPlot, type Desk, type Dot, type Scale } from '../plots.ts';
import { combinationCards } from './combinations.ts';

export function fairSection(desk: Desk): Content[] {
  const { result, words } = desk;
  const topics = topicCards(desk, 'fair');
  if (result.order.length === 0) return topics;
  return [
    result.characters.length > 0 && [winRates(desk), worths(desk), combinationCards(desk)],
    turnOrder(desk),
    result.lineUps.length > 0 &&
      card(words.t('lineUps.title'), words.t('lineUps.about'), bars(desk, result.lineUps)),
    topics,
  ];
}

function rateScale({ result, words }: Desk, dots: readonly Dot[]): Scale {
  const reference = result.evenShare;
  const domain = domainOf(dots, reference, TOLERANCE);
  return { reference, band: TOLERANCE, domain, format: (value) => words.percent(value) };
}

const aboutRates = ({ result, words }: Desk): Record<string, string | number> => ({
  even: words.percent(result.evenShare),
  points: TOLERANCE * 100,
});

function turnOrder(desk: Desk): Markup {
  const { result, words } = desk;
  const dots = result.order.map((place) => ({ ...place, label: words.say(place.name) }));
  const title = words.t('order.title');
  const plot = dotPlot(desk, title, dots, rateScale(desk, dots));
  const figures = folded(words.t('table.show'), bars(desk, result.order));
  return card(title, words.t('order.about', aboutRates(desk)), [plot, figures]);
}

/** A plot for each role, all on one scale. */
function byRole(
  desk: Desk,
  title: string,
  figureOf: (character: CharacterResult) => Omit<Dot, 'label'> | undefined,
  scaleOf: (dots: readonly Dot[]) => Scale,
): Markup {
  const { result, words } = desk;
  const dots = result.characters.flatMap((character) => {
    const [figure, role] = [figureOf(character), words.say(character.role.name)];
    return figure ? [{ ...figure, role, label: words.say(character.name) }] : [];
  });
  const panels = [...new Set(dots.map(({ role }) => role))].map((role) => {
    const own = dots.filter((dot) => dot.role === role).sort((a, b) => b.value - a.value);
    return html`<div>
      <h4>${role}</h4>
      ${dotPlot(desk, `${title}: ${role}`, own, scaleOf(dots))}
    </div>`;
  });
  return html`<div class="panels">${panels}</div>`;
}

function winRates(desk: Desk): Markup {
  const { result, words } = desk;
  const title = words.t('winRates.title');
  const plots = byRole(
    desk,
    title,
    (character) => ({ ...winRateOf(character), flagged: character.flagged }),
    (dots) => rateScale(desk, dots),
  );
  const rows = result.characters.map((character) => [
    words.say(character.name),
    words.number(character.games),
    marked(words.rate(winRateOf(character)), character.flagged),
  ]);
  const heads = [words.t('table.character'), words.t('table.games'), words.t('table.winRate')];
  const figures = folded(words.t('table.show'), table(heads, rows));
  return card(title, words.t('winRates.about', aboutRates(desk)), [plots, figures], 'wide');
}

function worths(desk: Desk): Content {
  const { result, words } = desk;
  const rows = result.characters.flatMap(({ name, worth }) => {
    if (!worth) return [];
    const points = marked(words.points(worth, true), worth.flagged);
    return [[words.say(name), words.number(worth.games), points]];
  });
  if (rows.length === 0) return undefined;
  const title = words.t('worths.title');
  const format = (value: number): string => words.signed(100 * value);
  const plots = byRole(
    desk,
    title,
    ({ worth }) => worth,
    (dots) => ({ reference: 0, domain: domainOf(dots, 0), format }),
  );
  const heads = [words.t('table.character'), words.t('table.games'), words.t('table.worth')];
  const about = words.t('worths.about', { games: words.games(result.blankGames) });
  return card(title, about, [plots, folded(words.t('table.show'), table(heads, rows))], 'wide');
}
