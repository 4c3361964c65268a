import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { api } from '../api.ts';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { Nook } from '../frame/Nook.tsx';
import { codeOf } from '../frame/problems.ts';
import { acceptName, learnName } from '../guest.ts';
import { serverGames } from './my-tables.ts';
import { usePageTitle } from './title.ts';
import './link-page.css';

interface Invitation {
  readonly name: string;
  readonly you: boolean;
  /** Who this browser is now, and how many unfinished games it would leave behind. */
  readonly present: string | null;
  readonly unfinished: number;
}

async function readInvitation(key: string): Promise<Invitation> {
  const [owner, present, tables] = await Promise.all([
    api<{ name: string; you: boolean }>('POST', '/link/preview', { key }),
    learnName(),
    serverGames(false),
  ]);
  return { ...owner, present, unfinished: tables.length };
}

/** Where a one-time link lands. Nothing is spent until the tap. */
export default function LinkPage(): ReactNode {
  const key = useLocationProperty(() => location.hash.slice(1));
  return <Landing key={key} linkKey={key} />;
}

function Landing({ linkKey: key }: { linkKey: string }): ReactNode {
  const { t } = useTranslation('me');
  const [invitation, setInvitation] = useState<Invitation>();
  const [failure, setFailure] = useState<string>();
  const [isClaiming, setClaiming] = useState(false);
  useEffect(() => {
    readInvitation(key).then(setInvitation, (error) => setFailure(codeOf(error)));
  }, [key]);

  usePageTitle(t('link.open'));

  const claim = async (): Promise<void> => {
    setClaiming(true);
    acceptName((await api<{ name: string }>('POST', '/link/claim', { key })).name);
    // A fresh page, so that no list or socket of the former guest lives on.
    location.replace('/me');
  };

  if (failure) return <DeadEnd code={failure} />;
  if (!invitation) return <Nook className="link-page" />;
  const { name, you, present, unfinished } = invitation;
  return (
    <Nook className="link-page">
      <div className="card">
        <h1>{t(you ? 'landing.already' : 'landing.title', { name })}</h1>
        <p>{t(you ? 'landing.useElsewhere' : 'landing.effect', { name })}</p>
        {!you && present !== null && (
          <p className={unfinished > 0 ? 'link-warning' : 'hint'}>
            {unfinished > 0
              ? t('landing.leavesGames', { present, count: unfinished })
              : t('landing.leavesResults', { present })}
          </p>
        )}
        {!you && (
          <button
            className="button button-gold"
            disabled={isClaiming}
            onClick={() => void claim().catch((error) => setFailure(codeOf(error)))}
          >
            {t('landing.confirm', { name })}
          </button>
        )}
        <Link className="button" href={you ? '/me' : '/'} replace>
          {t(you ? 'title' : 'landing.decline')}
        </Link>
      </div>
    </Nook>
  );
}
