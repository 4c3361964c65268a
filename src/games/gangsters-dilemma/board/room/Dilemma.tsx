import { useState, type ReactNode } from 'react';
import { say, type Phrase } from '../../../../engine/language.ts';
import { markAdvised } from '../../../../ui/advised.ts';
import { cssVariables } from '../../../../ui/css.ts';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { goodsAt } from '../../city.ts';
import { editionOf } from '../../edition/original.ts';
import { countLoot } from '../../goods.ts';
import { ANSWERS, answersOpenTo } from '../../interrogation.ts';
import { itemsOf } from '../../phrases.ts';
import { playerAt } from '../../seats.ts';
import type { Answer } from '../../types.ts';
import { AnswerIcon } from '../art/AnswerIcon.tsx';
import { Items } from '../Items.tsx';
import { saidByOthers, type OpenRoom } from '../night.ts';
import { caseOf, casesFor, gainsIn, prospectOf, upshotOf } from '../prospects.ts';
import type { CityScene } from '../scene.ts';
import { afterStatements } from '../staging.ts';
import { Confirm } from '../tray/Confirm.tsx';
import { useWords } from '../use-words.ts';
import { Outcome } from './Outcome.tsx';
import './dilemma.css';

/** The viewer's three answers, each with what it brings against each of the others'. */
export function Dilemma({ room, scene }: { room: OpenRoom; scene: CityScene }): ReactNode {
  const t = useWords();
  const { view, me, names, legal, advised, play } = scene;
  const { seat } = me!;
  const mine = playerAt(view, seat);
  const others = room.seats.filter((other) => other !== seat);
  const cases = casesFor(view, others);
  const { bribe } = editionOf(view);
  const open = answersOpenTo(view, seat);

  const [draft, setDraft] = useState<Answer>();
  const given = view.answers[seat - 1];
  const chosen = given && given !== 'hidden' ? given : draft;
  const move = legal.find((move) => move.type === 'answer' && move.answer === draft);
  const isAdvised = advised?.some((part) => part.move === move) ?? false;
  const choose = (answer: Answer): (() => void) | undefined =>
    legal.length > 0 && open.includes(answer) ? () => setDraft(answer) : undefined;
  useHotkeys(Object.fromEntries(ANSWERS.map((answer, index) => [index + 1, choose(answer)])));

  const said = saidByOthers(room, seat);
  const happened = said && caseOf(said);
  const condition = (theirs: Answer): Phrase => ({
    key: `dilemma.${others.length === 1 ? 'ifOne' : 'ifMany'}.${theirs}`,
    values: { name: names[others[0]! - 1]! },
  });
  const tooPoor = t('dilemma.tooPoor', { bribe, cash: mine.cash });
  const spoken = (answer: Answer): string => {
    if (!open.includes(answer)) return `${t(`answers.${answer}`)}. ${tooPoor}`;
    const outcomes = cases.map((theirs) => {
      const outcome = { key: `dilemma.${upshotOf(answer, [theirs])}`, values: { bribe } };
      return say(t, { key: 'dilemma.spoken', values: { condition: condition(theirs), outcome } });
    });
    return [t(`answers.${answer}`), ...outcomes].join('. ');
  };
  const gains = (answer: Answer): string =>
    cases
      .flatMap((theirs) =>
        gainsIn(
          prospectOf(view, room, seat, answer, theirs),
          condition(theirs),
          goodsAt(view.options, room.location),
        ),
      )
      .map((phrase) => say(t, phrase))
      .join(' ');

  return (
    <div
      className="gd-dilemma"
      data-cases={cases.length}
      style={cssVariables({ '--judged': afterStatements(room.seats.length) })}
    >
      <h2>{t('dilemma.title')}</h2>
      <p className="gd-stake">
        {countLoot(mine.loot) === 0 ? (
          t('dilemma.nothingAtStake')
        ) : (
          <Spoken
            text={say(t, {
              key: 'dilemma.atStake',
              values: { items: itemsOf({ loot: mine.loot }) },
            })}
          >
            <span>{t('dilemma.stake')}</span> <Items amounts={mine.loot} />
          </Spoken>
        )}
      </p>
      <div className="gd-cases" aria-hidden>
        <span />
        {cases.map((theirs) => (
          <span key={theirs}>{say(t, condition(theirs))}</span>
        ))}
      </div>
      {ANSWERS.map((answer, index) => (
        <button
          key={answer}
          className="gd-answer"
          data-primary
          {...markAdvised(
            advised,
            (part) => !isAdvised && part.type === 'answer' && part.answer === answer,
          )}
          disabled={!choose(answer)}
          aria-pressed={answer === chosen}
          aria-description={gains(answer)}
          aria-keyshortcuts={String(index + 1)}
          onClick={choose(answer)}
        >
          <Spoken text={spoken(answer)}>
            <b>
              <AnswerIcon answer={answer} />
              <kbd className="for-keyboards">{index + 1}</kbd>
              {t(`answers.${answer}`)}
            </b>
            {open.includes(answer) ? (
              cases.map((theirs) => (
                <Outcome
                  key={theirs}
                  prospect={prospectOf(view, room, seat, answer, theirs)}
                  hasHappened={answer === chosen && theirs === happened}
                  room={room}
                  scene={scene}
                />
              ))
            ) : (
              <span className="gd-out-of-reach">{tooPoor}</span>
            )}
          </Spoken>
        </button>
      ))}
      {legal.length > 0 ? (
        <Confirm
          choice={draft && spoken(draft)}
          onConfirm={move && (() => play(move))}
          isAdvised={isAdvised}
        >
          {t(draft ? `dilemma.confirm.${draft}` : 'dilemma.choose', { bribe })}
        </Confirm>
      ) : (
        <p className="gd-dilemma-wait">{given && !happened && t('dilemma.waiting')}</p>
      )}
    </div>
  );
}
