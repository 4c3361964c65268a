// The art is styled for a browser, with style sheets, variables, colours with alpha and a filter
// that turns hues. SVG-to-PDFKit knows none of those, so they become plain attributes.
import { DOMParser, parseHTML } from 'linkedom/worker';
import { channelsOf, tint, turnHue } from './colours.ts';

const PAINTING = /^(--|fill|stroke|opacity$|display$|color$|font-size$|text-anchor$)/;
const HEAVY_STRENGTH = 0.22;

type Declarations = [property: string, value: string][];

export interface Rule {
  readonly selector: string;
  readonly declarations: Declarations;
}

interface Treatment {
  /** Gives the picture the class `saving-ink`. */
  readonly isSavingInk: boolean;
  readonly isWashedOut: boolean;
  readonly fontFor: (text: string) => string;
}

const declarationsIn = (css: string): Declarations =>
  [...css.matchAll(/([\w-]+)\s*:\s*([^;]+)/g)]
    .map(([, property, value]): Declarations[0] => [property!, value!.trim()])
    .filter(([property]) => PAINTING.test(property));

/** The rules of a sheet with no nesting. A later one wins, whatever its specificity. */
export function rulesIn(css: string): Rule[] {
  const { sheet } = parseHTML(`<style>${css}</style>`).document.querySelector('style')!;
  return [...(sheet!.cssRules as unknown as CSSStyleRule[])]
    .filter(({ selectorText }) => selectorText && !/:(before|after|hover|focus)/.test(selectorText))
    .map((rule) => ({
      selector: rule.selectorText,
      declarations: declarationsIn(rule.style.cssText),
    }))
    .filter(({ declarations }) => declarations.length > 0);
}

function resolve(value: string, variables: ReadonlyMap<string, string>): string {
  const filled = value.replace(
    /var\((--[\w-]+)(?:,\s*([^()]*))?\)/g,
    (_, name: string, fallback = 'none') => variables.get(name) ?? (fallback as string),
  );
  return filled === value ? value : resolve(filled, variables);
}

function asRgba(hex: string): string {
  const [red, green, blue, alpha] = channelsOf(hex);
  return `rgba(${red},${green},${blue},${(alpha! / 255).toFixed(3)})`;
}

function hueTurnOf(element: Element): number {
  const id = /#(.*)\)/.exec(element.getAttribute('filter') ?? '')?.[1];
  const filter = id === undefined ? null : element.ownerDocument.getElementById(id);
  return Number(filter?.querySelector('[type="hueRotate"]')?.getAttribute('values') ?? 0);
}

export function plainSvg(svg: string, rules: readonly Rule[], treatment: Treatment): string {
  const wrapped = `<g class="${treatment.isSavingInk ? 'saving-ink' : ''}">${svg}</g>`;
  const page = new DOMParser().parseFromString(wrapped, 'image/svg+xml') as unknown as Document;
  const matched = new Map<Element, Declarations>();
  for (const { selector, declarations } of rules) {
    for (const element of page.querySelectorAll(selector)) {
      matched.set(element, [...(matched.get(element) ?? []), ...declarations]);
    }
  }

  function paint(element: Element, inherited: ReadonlyMap<string, string>, turned: number): void {
    const own = declarationsIn(element.getAttribute('style') ?? '');
    const variables = new Map(inherited);
    for (const [property, value] of [...(matched.get(element) ?? []), ...own]) {
      if (property.startsWith('--')) variables.set(property, value);
      else element.setAttribute(property, value);
    }
    element.removeAttribute('style');

    const hue = turned + hueTurnOf(element);
    for (const name of element.getAttributeNames()) {
      const value = resolve(element.getAttribute(name)!, variables);
      const strength = treatment.isWashedOut && name !== 'stroke' ? HEAVY_STRENGTH : 1;
      const isColour = /^#[\da-f]+$/i.test(value);
      element.setAttribute(name, isColour ? asRgba(tint(turnHue(value, hue), strength)) : value);
    }
    // PDFKit refuses the dash of no length that makes a row of dots.
    const dashes = element.getAttribute('stroke-dasharray');
    if (dashes) element.setAttribute('stroke-dasharray', dashes.replace(/^0 /, '0.01 '));
    if (element.localName === 'text' && element.textContent) {
      element.setAttribute('font-family', treatment.fontFor(element.textContent));
    }
    for (const child of element.children) paint(child, variables, hue);
  }

  const root = page.querySelector('svg')!;
  paint(root, new Map(), 0);
  return root.outerHTML;
}
