import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { defaultOptions } from '../../engine/setup.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { SANDBOX_WORDS } from '../../ui/sandbox.ts';
import { BarTitle } from '../table/BarHead.tsx';
import { RulesButton } from '../table/RulesButton.tsx';
import type { Kit } from './kit.ts';
import { NextDice } from './NextDice.tsx';
import type { SetUp } from './use-set-up.ts';

interface SetUpScreenProps {
  kit: Kit;
  setUp: SetUp;
  onPlay: () => void;
}

export function SetUpScreen({ kit, setUp, onPlay }: SetUpScreenProps): ReactNode {
  const { t } = useTranslation(SANDBOX_WORDS);
  const { game, board, sandbox } = kit;
  const { edition, isDraft, situation, isAltered, change } = setUp;

  const deciding = (
    <Choice
      legend={t('deciding.title')}
      values={[false, true]}
      value={situation.withBots}
      label={(withBots) => t(withBots ? 'deciding.bots' : 'deciding.you')}
      hint={t(situation.withBots ? 'deciding.botsHint' : 'deciding.youHint')}
      onChange={(withBots) => change({ ...situation, withBots })}
    />
  );
  const foot = (
    <div className="sandbox-foot">
      <NextDice dice={situation.dice} onChange={(dice) => change({ ...situation, dice })} />
      <button className="button button-gold" onClick={onPlay}>
        <Icon name="play" />
        {t('play')}
      </button>
    </div>
  );

  return (
    <div className="table-page">
      <header className="top-bar wood">
        <Link
          className="icon-button"
          href={`/workshop/${game.id}`}
          aria-label={t('toWorkshop')}
          title={t('toWorkshop')}
        >
          <Icon name="back" />
        </Link>
        <BarTitle
          title={t('title')}
          notes={[
            t('title', { ns: game.id }),
            edition.name ?? t(isDraft ? 'edition.draft' : 'edition.original'),
          ]}
        />
        <RulesButton board={board} options={defaultOptions(game)} edition={edition} lesson="none" />
      </header>
      {isAltered && (
        <div className="sandbox-notice" role="status">
          <Icon name="warning" />
          <p>{t('altered')}</p>
          <IconButton
            icon="close"
            label={t('close', { ns: 'parlour' })}
            onClick={() => change(situation)}
          />
        </div>
      )}
      <main className="game-screen">
        <sandbox.Editor {...{ edition, situation, deciding, foot }} onChange={change} />
      </main>
    </div>
  );
}
