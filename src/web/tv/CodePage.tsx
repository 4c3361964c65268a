import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import type { InputError } from '../../engine/input-error.ts';
import { CODE_LENGTH, CODE_LETTERS, tidyCode } from '../../table/room-code.ts';
import { Icon } from '../../ui/Icon.tsx';
import { api } from '../api.ts';
import { problemText } from '../frame/problems.ts';
import { Settings } from '../frame/Settings.tsx';
import { usePageTitle } from '../me/title.ts';
import { CodeField } from './CodeField.tsx';
import './code-page.css';

const DEVICES = {
  phone: { tables: '/t', other: '/tv', otherIcon: 'tv' },
  tv: { tables: '/tv', other: '/join', otherIcon: 'phone' },
} as const;

export default function CodePage({ device }: { device: keyof typeof DEVICES }): ReactNode {
  const { t } = useTranslation(['tv', 'parlour']);
  const [, navigate] = useLocation();
  const [letters, setLetters] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const { tables, other, otherIcon } = DEVICES[device];
  usePageTitle(t(`entry.${device}.title`));

  const find = (code: string): void => {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    api<{ id: string }>('POST', '/room-codes/find', { code })
      .then(({ id }) => navigate(`${tables}/${id}`))
      .catch((error: InputError) => setProblem(problemText(error.code)))
      .finally(() => setBusy(false));
  };

  const type = (text: string): void => {
    const typed = [...tidyCode(text)];
    const stray = typed.find((letter) => !CODE_LETTERS.includes(letter));
    const code = typed.filter((letter) => CODE_LETTERS.includes(letter)).join('');
    const kept = code.slice(0, CODE_LENGTH);
    setLetters(kept);
    setProblem(stray && t('entry.stray', { letter: stray }));
    if (kept.length === CODE_LENGTH && kept !== letters) find(kept);
  };

  return (
    <div className={clsx('code-page felt', device === 'tv' && 'code-page-tv')}>
      <header className="wood">
        <Link className="icon-button" href="/" aria-label={t('toParlour', { ns: 'parlour' })}>
          <Icon name="back" />
        </Link>
        <span>Parlour</span>
        <Settings />
      </header>
      <main>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            find(letters);
          }}
        >
          <span className="code-emblem">
            <Icon name={device} />
          </span>
          <h1>{t(`entry.${device}.title`)}</h1>
          <p id="code-hint">{t(`entry.${device}.hint`)}</p>
          <CodeField letters={letters} isWrong={problem !== undefined} onType={type} />
          <p className="code-problem" role="alert">
            {problem}
          </p>
          {device === 'tv' && <LetterKeys letters={letters} onType={type} />}
          <button className="button button-gold" aria-disabled={isBusy}>
            {t(`entry.${device}.go`)}
          </button>
        </form>
        <Link className="link-button" href={other}>
          <Icon name={otherIcon} />
          {t(`entry.${device}.other`)}
        </Link>
      </main>
    </div>
  );
}

/** A remote reaches these twenty letters sooner than those on the TV's own keyboard. */
function LetterKeys(props: { letters: string; onType: (text: string) => void }): ReactNode {
  const { letters, onType } = props;
  const { t } = useTranslation('tv');
  return (
    <div className="code-keys" role="group" aria-label={t('entry.letters')}>
      {[...CODE_LETTERS].map((letter) => (
        <button key={letter} type="button" onClick={() => onType(letters + letter)}>
          {letter}
        </button>
      ))}
      <button type="button" onClick={() => onType(letters.slice(0, -1))}>
        <Icon name="back" />
        {t('entry.erase')}
      </button>
    </div>
  );
}
