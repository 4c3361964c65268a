import type { ReactNode } from 'react';
import { DieFace } from '../../../ui/Die.tsx';
import { FinePrint, KeyList, RuleSteps, type Topics } from '../../../ui/Rulebook.tsx';
import { deckOf } from '../cards.ts';
import { ORIGINAL } from '../edition/original.ts';
import { MOVE_CAP } from '../stack/moving.ts';
import { CardArt } from './art/CardArt.tsx';
import { Mascot } from './art/Mascot.tsx';
import { CardList } from './cards/CardList.tsx';
import { CharacterCard } from './cards/CharacterCard.tsx';
import { useWords } from './use-words.ts';
import './rules.css';

const PICTURES = {
  cards: <CardArt kind="advance" />,
  roll: <DieFace value={5} />,
  resolve: <b aria-hidden>??</b>,
  standFirm: <CardArt kind="stand-firm" />,
  characters: <Mascot character="core-2" />,
};

const FINE_PRINT: Topics = {
  setUp: { original: ['teams'], house: ['seats', 'roles', 'track', 'finish'] },
  turn: { original: [], house: ['clumsy', 'order', 'rolls'] },
  move: {
    original: ['sources'],
    house: ['self', 'standFirm', 'arrival', 'resolve', 'still', 'loops'],
  },
  hands: { original: [], house: ['limit', 'gaining', 'discards'] },
  deck: { original: ['size', 'double'], house: ['meanings', 'tokens', 'everyone'] },
  abilities: { original: ['may'], house: ['timing', 'player', 'scaling'] },
};

const HOTKEYS = {
  card: ['1–5'],
  around: ['←', '↑', '↓', '→'],
  roll: ['R'],
  confirm: ['␣'],
  pass: ['N'],
  back: ['Esc'],
  wait: ['W'],
  answers: ['S'],
  skip: ['→'],
};

export function Rules(): ReactNode {
  const t = useWords();
  const edition = ORIGINAL;
  const { track, startingHand, handLimit, actions } = edition;
  const numbers = {
    length: track.length,
    width: track.width,
    deck: deckOf(edition.deck).length,
    moveCap: MOVE_CAP,
    startingHand,
    handLimit,
    actions,
  };
  const steps = Object.entries(PICTURES).map(([step, picture]) => ({
    picture,
    title: t(`rules.steps.${step}.title`),
    text: t(`rules.steps.${step}.text`, numbers),
  }));

  return (
    <div className="rulebook tr-rules">
      <RuleSteps goal={t('rules.goal', numbers)} steps={steps} />
      <FinePrint
        topics={FINE_PRINT}
        text={(key) => t(`rules.${key}`, numbers)}
        extras={{ deck: <CardList edition={edition} /> }}
      />
      {Object.keys(edition.characters).map((character) => (
        <CharacterCard key={character} edition={edition} character={character} withRulings />
      ))}
      <KeyList keys={HOTKEYS} label={(action) => t(`rules.keys.${action}`)} />
    </div>
  );
}
