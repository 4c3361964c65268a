import type { ReactNode } from 'react';
import { Mascot } from '../board/art/Mascot.tsx';
import { ORIGINAL } from '../edition/original.ts';
import type { Character, Edition } from '../edition/types.ts';
import { abilityTitle, abilityValues } from '../phrases.ts';
import { useWords } from './use-words.ts';

interface AbilityListProps {
  edition: Edition;
  character: Character;
  onPick: (ability: string) => void;
}

/** Every ability that the character lacks, with the mascot that it comes from. */
export function AbilityList({ edition, character, onPick }: AbilityListProps): ReactNode {
  const t = useWords();
  return Object.entries(ORIGINAL.characters).flatMap(([owner, { abilities }]) =>
    Object.entries(abilities)
      .filter(([ability]) => !character.abilities[ability])
      .map(([ability, numbers]) => (
        <button key={ability} className="tr-ability-offer" onClick={() => onPick(ability)}>
          <Mascot character={owner} />
          <span>
            <b>{t(abilityTitle(ability))}</b>{' '}
            {t(`abilities.${ability}.text`, abilityValues(edition.track, numbers))}
          </span>
        </button>
      )),
  );
}
