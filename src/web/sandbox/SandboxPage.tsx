import { use, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearch } from 'wouter';
import { SHELF } from '../../games/boards.ts';
import { SANDBOX_WORDS } from '../../ui/sandbox.ts';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { usePageTitle } from '../me/title.ts';
import { kitOf, type Kit } from './kit.ts';
import { SetUpScreen } from './SetUpScreen.tsx';
import { TrialScreen } from './TrialScreen.tsx';
import { useSetUp } from './use-set-up.ts';
import '../table/table.css';
import './sandbox.css';

/** Play has an address of its own, so that a phone's back button leads to the set-up. */
const PLAYING = 'play';

function Screens({ kit }: { kit: Kit }): ReactNode {
  const { t } = useTranslation(SANDBOX_WORDS);
  const [path, navigate] = useLocation();
  const search = useSearch();
  const isPlaying = search === PLAYING;
  const character = new URLSearchParams(search).get('character');
  const setUp = useSetUp(kit);
  usePageTitle(`${t('title')} · ${t('title', { ns: kit.game.id })}`);

  // The workshop names a character to try. The address drops it, so a reload keeps later changes.
  useEffect(() => {
    if (!setUp || character === null) return;
    setUp.change(kit.sandbox.featuring(setUp.edition, setUp.situation, character));
    navigate(path, { replace: true });
  }, [kit, setUp, character, navigate, path]);

  if (!setUp || character !== null) return null;
  if (!isPlaying) {
    return <SetUpScreen kit={kit} setUp={setUp} onPlay={() => navigate(`${path}?${PLAYING}`)} />;
  }
  return (
    <TrialScreen
      // Another tab may change either.
      key={JSON.stringify([setUp.edition, setUp.situation])}
      kit={kit}
      setUp={setUp}
      onLeave={() => navigate(path, { replace: true })}
    />
  );
}

export default function SandboxPage({ id }: { id: string }): ReactNode {
  const item = SHELF.find((game) => game.id === id);
  if (!item?.loadSandbox) return <DeadEnd code="no-such-page" />;
  return <Screens kit={use(kitOf(item))} />;
}
