import type { ReactNode } from 'react';
import type { Advice } from '../../engine/advice.ts';
import type { Phrase } from '../../engine/language.ts';
import { cssVariables } from '../../ui/css.ts';
import { useAdviceWords } from './use-advice-words.ts';
import './advice.css';

interface AdviceTextProps {
  game: string;
  advice: Advice;
  caveat?: Phrase;
  /** How many bars there is room for. */
  most?: number;
}

/** In ems, roughly. */
const widthOf = (text: string): number => text.replace(/\p{sc=Han}/gu, '..').length / 2;

/** The best move and why, and any mix as bars. It takes its colours from the text around it. */
export function AdviceText({ game, advice, caveat, most }: AdviceTextProps): ReactNode {
  const words = useAdviceWords(game, advice, caveat, most);
  const longest = Math.max(...words.mix.map(({ name }) => widthOf(name)));
  return (
    <div className="advice">
      <p className="advice-best">
        <strong>{words.lead}</strong>
        {words.reason}
      </p>
      {words.aboutMix && (
        <>
          <p className="advice-note">{words.aboutMix}</p>
          <ul className="advice-mix" style={cssVariables({ '--longest': longest })}>
            {words.mix.map(({ name, share, percent }, index) => (
              <li key={index} title={name} style={cssVariables({ '--share': share })}>
                <span>{name}</span> <b>{percent}</b>
              </li>
            ))}
          </ul>
        </>
      )}
      {words.caveat && <p className="advice-note advice-caveat">{words.caveat}</p>}
    </div>
  );
}
