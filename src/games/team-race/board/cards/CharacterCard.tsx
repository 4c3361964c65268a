import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HouseRuling } from '../../../../ui/Rulebook.tsx';
import type { Edition } from '../../edition/types.ts';
import { abilityTitle, characterName } from '../../phrases.ts';
import { Driver } from '../art/Driver.tsx';
import { RoleIcon } from '../art/RoleIcon.tsx';
import { abilitiesOf, abilityPhrase } from '../scene.ts';
import { useWords } from '../use-words.ts';
import './cards.css';

interface CharacterCardProps {
  edition: Edition;
  character: string;
  /** Takes the place of the character's name. */
  heading?: string;
  withRulings?: boolean;
  children?: ReactNode;
}

export function CharacterCard(props: CharacterCardProps): ReactNode {
  const { edition, character, heading, withRulings, children } = props;
  const t = useWords();
  const { i18n } = useTranslation();
  const { role } = edition.characters[character]!;
  const abilities = abilitiesOf(props, character);
  return (
    <article className="tr-character" data-role={role}>
      <div className="tr-character-head">
        <Driver edition={edition} character={character} />
        <h3>{heading ?? t(characterName(edition, character))}</h3>
        <p>
          <RoleIcon role={role} />
          <b>{t(`roles.${role}.name`)}</b> <span>{t(`roles.${role}.about`)}</span>
        </p>
      </div>
      {children}
      {abilities.length === 0 && <p className="tr-ability">{t('character.noAbilities')}</p>}
      {abilities.map((ability) => (
        <div key={ability} className="tr-ability">
          <p>
            <b>{t(abilityTitle(ability))}</b>{' '}
            {t(abilityPhrase(props, character, `${ability}.text`))}
          </p>
          {withRulings && i18n.exists(`team-race:abilities.${ability}.house`) && (
            <p className="tr-ruling">
              <HouseRuling>{t('rules.house')}</HouseRuling> {t(`abilities.${ability}.house`)}
            </p>
          )}
        </div>
      ))}
    </article>
  );
}
