import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { say, type Phrase } from '../../../../engine/language.ts';
import { markAdvised } from '../../../../ui/advised.ts';
import { DieFace } from '../../../../ui/Die.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import type { Chooser } from '../chooser.ts';
import { outcomeOf } from '../describe.ts';
import type { Half, Option, Pairing } from '../outlook.ts';
import { useWords } from '../use-words.ts';
import { useBustChance } from './odds.ts';
import './pairings.css';

/** One card for each way to split the dice. */
export function Pairings({ chooser }: { chooser: Chooser }): ReactNode {
  const { pairings, options, choose, chooseAndGoOn } = chooser;
  useHotkeys(
    Object.fromEntries(
      options.flatMap((option): [string, () => void][] => [
        [String(option.number), () => choose?.(option)],
        [`shift+${option.number}`, () => chooseAndGoOn?.(option)],
      ]),
    ),
  );

  return (
    <div className="cs-pairings">
      {pairings.map((pairing) => (
        <PairingCard key={pairing.halves[0]!.column} pairing={pairing} chooser={chooser} />
      ))}
    </div>
  );
}

function PairingCard({ pairing, chooser }: { pairing: Pairing; chooser: Chooser }): ReactNode {
  const t = useWords();
  const { halves, options } = pairing;
  if (options.length === 0) {
    return (
      <div className="cs-pairing cs-unplayable">
        <Spoken
          text={obstaclesIn(halves)
            .map((phrase) => say(t, phrase))
            .join(' ')}
        >
          <Halves halves={halves} />
          <p>{t('pairing.unplayable')}</p>
        </Spoken>
      </div>
    );
  }

  const isEitherOr = options.length > 1;
  return (
    <div className={clsx('cs-pairing', isEitherOr && 'cs-either-or')}>
      {options.map((option, index) => (
        <OptionButtons
          key={option.number}
          option={option}
          halves={isEitherOr ? [halves[index]!] : halves}
          chooser={chooser}
        />
      ))}
      {isEitherOr && (
        <span className="cs-or" aria-hidden>
          {t('pairing.or')}
        </span>
      )}
    </div>
  );
}

const obstaclesIn = (halves: readonly Half[]): Phrase[] =>
  halves
    .filter((half) => 'obstacle' in half)
    .map(({ column, obstacle }) => ({
      key: 'pairing.dead',
      values: { column, why: { key: `pairing.${obstacle}` } },
    }));

function nextStep({ after }: Option): 'win' | 'mustRoll' | 'roll' {
  if (after.canWin) return 'win';
  return after.blocked.length > 0 ? 'mustRoll' : 'roll';
}

interface OptionProps {
  option: Option;
  halves: readonly Half[];
  chooser: Chooser;
}

function OptionButtons({ option, halves, chooser }: OptionProps): ReactNode {
  const { previewed, preview, advised, choose, chooseAndGoOn } = chooser;
  const t = useWords();
  const chance = useBustChance(option.after.bustingRolls, 0);
  const [first, second] = option.take.columns;
  const climb = t(second ? 'pairing.climbBoth' : 'pairing.climb', { first, second });
  const goOn = option.after.canWin ? 'andWin' : chance ? 'andRollAt' : 'andRoll';
  const goOnLabel = t(`pairing.${goOn}`, { climb, chance });
  const outcome = [outcomeOf(option, chance !== undefined), ...obstaclesIn(halves)];

  return (
    <div
      className={clsx('cs-option', option === previewed && 'cs-option-previewed')}
      onPointerEnter={() => choose && preview(option)}
      onPointerLeave={() => preview(undefined)}
      onFocus={() => preview(option)}
      onBlur={() => preview(undefined)}
    >
      <button
        className="cs-take"
        data-primary
        {...markAdvised(advised, (move) => move === option.take)}
        aria-description={outcome.map((phrase) => say(t, phrase)).join(' ')}
        aria-keyshortcuts={String(option.number)}
        disabled={!choose}
        onClick={() => choose?.(option)}
      >
        <Spoken text={climb}>
          <Halves halves={halves} />
          {choose && <kbd className="for-keyboards">{option.number}</kbd>}
        </Spoken>
      </button>
      {chooseAndGoOn && (
        <button
          className="cs-go-on"
          title={goOnLabel}
          aria-keyshortcuts={`Shift+${option.number}`}
          onClick={() => chooseAndGoOn(option)}
        >
          <Spoken text={goOnLabel}>
            <b>{t(`pairing.${nextStep(option)}`)}</b>
            {chance && !option.after.canWin && <small>{t('pairing.risk', { chance })}</small>}
          </Spoken>
        </button>
      )}
    </div>
  );
}

function Halves({ halves }: { halves: readonly Half[] }): ReactNode {
  const t = useWords();
  return (
    <span className="cs-halves">
      {halves.map((half, index) => (
        <span key={index} className={clsx('cs-half', 'obstacle' in half && 'cs-half-dead')}>
          <span className="cs-pair">
            <DieFace value={half.dice[0]} />
            <DieFace value={half.dice[1]} />
          </span>
          <b>{half.column}</b>
          <small>
            {'obstacle' in half ? (
              t(`pairing.${half.obstacle}`)
            ) : half.to === half.top ? (
              <>
                <Icon name="flag" />
                {t('pairing.top')}
              </>
            ) : (
              `▲ ${half.to}/${half.top}`
            )}
          </small>
        </span>
      ))}
    </span>
  );
}
