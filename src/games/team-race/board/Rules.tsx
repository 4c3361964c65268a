import type { ReactNode } from 'react';
import { DieFace } from '../../../ui/Die.tsx';
import { FinePrint, KeyList, RuleSteps } from '../../../ui/Rulebook.tsx';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition } from '../edition/types.ts';
import { ruleText, STEPS, stepText, TOPICS, type Step } from '../rulebook.ts';
import { CardArt } from './art/CardArt.tsx';
import { Mascot } from './art/Mascot.tsx';
import { CardList } from './cards/CardList.tsx';
import { CharacterCard } from './cards/CharacterCard.tsx';
import { useWords } from './use-words.ts';
import './rules.css';

const PICTURES: Record<Step, ReactNode> = {
  cards: <CardArt kind="advance" />,
  roll: <DieFace value={5} />,
  resolve: <b aria-hidden>??</b>,
  standFirm: <CardArt kind="stand-firm" />,
  characters: <Mascot character="core-2" />,
};

const HOTKEYS = {
  around: ['←', '↑', '↓', '→'],
  roll: ['R'],
  confirm: ['␣'],
  pass: ['N'],
  back: ['Esc'],
  wait: ['W'],
  answers: ['S'],
  skip: ['→'],
};

export function Rules({ edition: given = ORIGINAL }: { edition?: object }): ReactNode {
  const t = useWords();
  const edition = given as Edition;
  const text = (key: string): string => t(ruleText(edition, key));
  const steps = STEPS.map((step) => ({
    picture: PICTURES[step],
    title: text(`steps.${step}.title`),
    text: t(stepText(edition, step, 'screen')),
  }));
  const keys = { card: [edition.handLimit > 1 ? `1–${edition.handLimit}` : '1'], ...HOTKEYS };

  return (
    <div className="rulebook tr-rules">
      <RuleSteps goal={text('goal')} steps={steps} />
      <FinePrint topics={TOPICS} text={text} extras={{ deck: <CardList edition={edition} /> }} />
      {Object.keys(edition.characters).map((character) => (
        <CharacterCard key={character} edition={edition} character={character} withRulings />
      ))}
      <KeyList keys={keys} label={(action) => t(`rules.keys.${action}`)} />
    </div>
  );
}
