import type { ReactNode } from 'react';
import type { SideScore } from '../../lab/review/scores.ts';
import { cssVariables } from '../../ui/css.ts';
import { ledgerOf } from './findings.ts';
import type { Wording } from './use-wording.ts';
import './luck-and-skill.css';

const wayOf = (points: number): string => (points === 0 ? 'even' : points > 0 ? 'up' : 'down');
const SIGN: Readonly<Record<string, string>> = { up: '+', down: '−' };

/** A side's way from its first chance to its last, in two steps. */
export function LuckAndSkill({ side, words }: { side: SideScore; words: Wording }): ReactNode {
  const { t } = words;
  const { start, skill, luck, end } = ledgerOf(side);
  const amount = (points: number): string => words.percent(Math.abs(points) / 100);
  const clause = (part: string, points: number): string =>
    t(`ledger.${part}.${wayOf(points)}`, { amount: amount(points) });

  // Enough mistakes can cost more than all that there was, and luck may give it back.
  const between = start + skill;
  const [low, high] = [Math.min(0, between), Math.max(100, between)];
  const across = (points: number): string => `${(100 * (points - low)) / (high - low)}%`;
  const rows = [
    { part: 'start', from: 0, to: start, way: 'level' },
    { part: 'skill', from: start, to: between, way: wayOf(skill) },
    { part: 'luck', from: between, to: end, way: wayOf(luck) },
    { part: 'end', from: 0, to: end, way: 'level' },
  ];

  return (
    <>
      <p className="ledger-sentence">
        {t('ledger.sentence', { skill: clause('skill', skill), luck: clause('luck', luck) })}
      </p>
      <dl className="ledger">
        {rows.map(({ part, from, to, way }) => (
          <div key={part} data-way={way}>
            <dt>{t(`ledger.${part}.title`)}</dt>
            <dd>
              <span
                style={cssVariables({
                  '--left': across(Math.min(from, to)),
                  '--right': across(Math.max(from, to)),
                  '--to': across(to),
                })}
              />
              <b>
                {SIGN[way]}
                {amount(to - from)}
              </b>
            </dd>
          </div>
        ))}
      </dl>
      <p className="hint">
        {t('ledger.about')} {Math.max(Math.abs(skill), Math.abs(luck)) > 100 && t('ledger.sums')}
      </p>
    </>
  );
}
