import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { say } from '../../engine/language.ts';
import type { Luck, LuckBar } from '../../lab/luck.ts';
import { cssVariables } from '../../ui/css.ts';
import { Spoken } from '../../ui/Spoken.tsx';

function standingOf({ seen, usual: [low, high] }: LuckBar): 'fewer' | 'within' | 'more' {
  if (seen < low) return 'fewer';
  return seen > high ? 'more' : 'within';
}

const MARKS = { fewer: '▼', within: '', more: '▲' };

/** Bars of what happened, each over its usual range and with a line at what the odds say. */
export function LuckFigure({ game, luck }: { game: string; luck: Luck }): ReactNode {
  const { t, i18n } = useTranslation('dice');
  const { t: gameWords } = useTranslation(game);
  const { chart, bars, total } = luck;
  const labels = chart.bars.map((bar) => (typeof bar === 'string' ? bar : say(gameWords, bar)));
  const top = Math.max(1, ...bars.flatMap(({ seen, usual }) => [seen, usual[1]]));
  const tenths = new Intl.NumberFormat(i18n.language, { maximumFractionDigits: 1 });
  const inWords = (bar: LuckBar): string =>
    t(`luck.${standingOf(bar)}`, { seen: bar.seen, expected: tenths.format(bar.expected) });
  // Words need more room than a column has.
  const isLying = chart.bars.some((bar) => typeof bar !== 'string');

  return (
    <figure className="luck-figure">
      <figcaption>
        <h3>{gameWords(`luck.${chart.id}.title`)}</h3>
        <span className="hint">{gameWords(`luck.${chart.id}.axis`)}</span>
        {chart.hasTotal && <p>{t('luck.inAll', { result: inWords(total) })}</p>}
      </figcaption>
      <ul className={clsx('luck-bars', isLying ? 'luck-lying' : 'luck-standing')}>
        {bars.map((bar, index) => (
          <li key={index} title={inWords(bar)}>
            <Spoken text={`${labels[index]}: ${inWords(bar)}`}>
              <span className="luck-label">{labels[index]}</span>
              <span className="luck-track">
                <i className="luck-usual" style={span(bar.usual[0] / top, bar.usual[1] / top)} />
                <i className="luck-seen" style={span(0, bar.seen / top)} />
                <i className="luck-expected" style={span(bar.expected / top, bar.expected / top)} />
              </span>
              <b>
                {bar.seen}
                <small>{MARKS[standingOf(bar)]}</small>
              </b>
            </Spoken>
          </li>
        ))}
      </ul>
    </figure>
  );
}

const span = (from: number, to: number): CSSProperties =>
  cssVariables({ '--from': `${from * 100}%`, '--to': `${100 - to * 100}%` });
