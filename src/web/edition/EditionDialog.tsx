import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ORIGINAL_NAME, shippedWith, type Edition } from '../../engine/editions/editions.ts';
import { isSame } from '../../engine/editions/same.ts';
import { titleOf } from '../../engine/editions/title.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { useChoosing, type Refused } from './use-choosing.ts';
import { useDraft } from './use-draft.ts';
import { useEditions } from './use-editions.ts';
import './edition-dialog.css';

interface EditionDialogProps {
  snapshot: Snapshot;
  dropped: File | undefined;
  isDragging: boolean;
  onClose: () => void;
}

export default function EditionDialog(props: EditionDialogProps): ReactNode {
  const { snapshot, dropped, isDragging, onClose } = props;
  const { game } = snapshot;
  const [editions, word] = useEditions(game);
  const { t } = useTranslation('edition');
  const { choose, open, refused } = useChoosing(snapshot, editions, onClose);
  const picker = useRef<HTMLInputElement>(null);
  const draft = useDraft(game);

  const onDrop = useEffectEvent(open);
  useEffect(() => void (dropped && onDrop(dropped)), [dropped]);

  const offer = (edition: Edition): Pick<OfferProps, 'isCurrent' | 'onClick'> => ({
    isCurrent: isSame(edition, snapshot.edition ?? editions.original),
    onClick: () => choose(edition),
  });
  const aboutDraft = (edition: Edition): string => {
    const changes = t('changes', { count: editions.differences(edition).length });
    return edition.name ? `${edition.name} · ${changes}` : changes;
  };

  return (
    <Dialog title={t('choose')} onClose={onClose}>
      <div className="edition-offers">
        {Object.entries(shippedWith(editions)).map(([name, edition]) => (
          <Offer
            key={name}
            icon={name === ORIGINAL_NAME ? 'box' : 'chart'}
            title={word(titleOf(editions, edition))}
            about={
              name === ORIGINAL_NAME
                ? t('aboutOriginal')
                : word({ key: `shippedEditions.${name}.about` })
            }
            {...offer(edition)}
          />
        ))}
        {draft && !isSame(draft, editions.original) && (
          <Offer icon="pencil" title={t('draft')} about={aboutDraft(draft)} {...offer(draft)} />
        )}
        <Offer
          className={clsx('edition-file', isDragging && 'edition-drop-ready')}
          icon="upload"
          title={t('file')}
          about={t('aboutFile')}
          onClick={() => picker.current!.click()}
        />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) open(target.files[0]);
            // So that the same file, once mended, can be chosen again.
            target.value = '';
          }}
        />
        <div role="alert">{refused && <Refusal game={game} refused={refused} />}</div>
      </div>
      <p className="hint">{t('parlour:edition.uncounted')}</p>
      <a className="lesson-link felt" href={`/workshop/${game}`} target="_blank">
        <Icon name="pencil" />
        <span>
          <b>{t('workshop')}</b> <small>{t('parlour:lesson.newTab')}</small>
        </span>
        <Icon name="forward" />
      </a>
    </Dialog>
  );
}

interface OfferProps {
  icon: IconName;
  title: string;
  about: string;
  className?: string;
  isCurrent?: boolean;
  onClick: () => void;
}

const Offer = ({ icon, title, about, className, isCurrent, onClick }: OfferProps): ReactNode => (
  <button
    className={clsx('button bot-choice edition-offer', className)}
    aria-current={isCurrent || undefined}
    onClick={onClick}
  >
    <Icon name={icon} />
    <b>{title}</b> <span className="hint">{about}</span>
  </button>
);

const reveal = (box: HTMLElement | null): void => void box?.scrollIntoView({ block: 'nearest' });

function Refusal({ game, refused }: { game: string; refused: Refused }): ReactNode {
  const { t } = useTranslation('edition');
  const [, word] = useEditions(game);
  return (
    <div className="edition-refused" ref={reveal}>
      <b>
        <Icon name="warning" />
        {'lack' in refused ? t('tooSmall') : t('badFile')}
      </b>
      {'lack' in refused ? <p>{word(refused.lack)}</p> : <samp lang="en">{refused.mistake}</samp>}
    </div>
  );
}
