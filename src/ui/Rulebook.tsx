// What the games' rules pages share. Each puts these inside a `.rulebook`.
import type { ReactNode } from 'react';
import './rulebook.css';

export { KeyList } from './KeyList.tsx';

interface RuleStepsProps {
  goal: string;
  steps: readonly { picture: ReactNode; title: string; text: string }[];
}

/** The game in brief: its goal, and a picture for each step of play. */
export function RuleSteps({ goal, steps }: RuleStepsProps): ReactNode {
  return (
    <>
      <p className="rule-goal">{goal}</p>
      <ol className="rule-steps">
        {steps.map(({ picture, title, text }) => (
          <li key={title}>
            <span className="rule-picture">{picture}</span>
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Marks a rule that is ours and not the designer's. */
export function HouseRuling({ children }: { children: string }): ReactNode {
  return <em className="house-ruling">{children}</em>;
}

/** The names of each topic's rules: first the designer's, then our house rulings. */
type Topics = Readonly<Record<string, { original: string[]; house: string[] }>>;

interface FinePrintProps {
  topics: Topics;
  /** Words a key under the game's `rules`. */
  text: (key: string) => string;
  /** What follows a topic's list, by topic. */
  extras?: Readonly<Record<string, ReactNode>>;
}

/** The rules in full, with each house ruling marked. */
export function FinePrint({ topics, text, extras }: FinePrintProps): ReactNode {
  const mark = <HouseRuling>{text('house')}</HouseRuling>;
  return (
    <>
      <p className="rule-note">
        {mark} {text('disclaimer')}
      </p>
      {Object.entries(topics).map(([topic, { original, house }]) => (
        <section key={topic}>
          <h3>{text(`${topic}.title`)}</h3>
          <ul>
            {[...original, ...house].map((rule) => (
              <li key={rule}>
                {text(`${topic}.${rule}`)} {house.includes(rule) && mark}
              </li>
            ))}
          </ul>
          {extras?.[topic]}
        </section>
      ))}
    </>
  );
}
