import type { Notation } from '../../engine/game.ts';
import { CARD_PATTERN, isCard, sorted } from './cards.ts';
import { moveOf } from './moves.ts';
import type { Move, Outcome } from './types.ts';

const MOVE = new RegExp(
  [
    '^(?<verb>pick|play|use) (?<name>[a-z][a-z\\d+-]*)',
    `(?: with(?<cards>(?: (?:${CARD_PATTERN})){1,9}))?`,
    '(?: on (?<target>\\d\\d?))?',
    '(?: (?<amount>[+-]\\d\\d?))?',
    '(?: (?<mode>double|clumsy|resolve|no-resolve))?$',
  ].join(''),
);

/** Text copied from a card has a true minus sign. */
const withHyphens = (text: string): string => text.replaceAll('−', '-');

/** Adding 0 makes `-0` the same value as `+0`. */
const numberIn = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : Number(text) + 0;

export const moveNotation: Notation<Move> = {
  parse(text) {
    if (text === 'roll' || text === 'pass') return moveOf(text);
    const parts = MOVE.exec(withHyphens(text))?.groups;
    if (!parts) return undefined;
    return moveOf(parts.verb as Move['verb'], parts.name, {
      cards: parts.cards ? sorted(parts.cards.trim().split(' ')) : undefined,
      target: numberIn(parts.target),
      amount: numberIn(parts.amount),
      mode: parts.mode as Move['mode'],
    });
  },
  format: ({ verb, name, cards, target, amount, mode }) =>
    [
      verb,
      name,
      cards && `with ${cards.join(' ')}`,
      target !== undefined && `on ${target}`,
      amount !== undefined && (amount < 0 ? `${amount}` : `+${amount}`),
      mode,
    ]
      .filter(Boolean)
      .join(' '),
};

export const outcomeNotation: Notation<Outcome> = {
  parse(text) {
    const [, kind, value = ''] = /^(die|card|character) (\S+)$/.exec(withHyphens(text)) ?? [];
    if (kind === 'die') return /^[1-6]$/.test(value) ? Number(value) : undefined;
    return kind === (isCard(value) ? 'card' : 'character') ? value : undefined;
  },
  format(outcome) {
    if (typeof outcome === 'number') return `die ${outcome}`;
    return `${isCard(outcome) ? 'card' : 'character'} ${outcome}`;
  },
};
