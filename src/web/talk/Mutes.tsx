import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conversation, Speaker } from '../../table/talk/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { mutedHere, useRemembered } from './remembered.ts';

/** Only the host has it. */
export type MuteForTable = ((speaker: string, isMuted: boolean) => void) | undefined;

interface MuteChoicesProps {
  speaker: Speaker;
  onMute: MuteForTable;
  onDone: () => void;
}

export function MuteChoices({ speaker, onMute, onDone }: MuteChoicesProps): ReactNode {
  const { t } = useTranslation('talk');
  const choice = (label: string, mute: () => void): ReactNode => (
    <button
      className="button"
      onClick={({ currentTarget }) => {
        keepFocusNear(currentTarget);
        mute();
        onDone();
      }}
    >
      <Icon name="mute" />
      {label}
    </button>
  );
  return (
    <div className="talk-mute-choices button-row">
      {choice(t('mute.forMe'), () => mutedHere.set(speaker.id, speaker.name))}
      {onMute && choice(t('mute.forTable'), () => onMute(speaker.id, true))}
    </div>
  );
}

/** These buttons go once they are pressed. */
const keepFocusNear = (button: Element): void =>
  button.closest<HTMLElement>('.talk-messages')?.focus();

interface MutedProps {
  conversation: Conversation;
  onMute: MuteForTable;
}

/** Who is muted, and the way to undo it. */
export function Muted({ conversation, onMute }: MutedProps): ReactNode {
  const { t } = useTranslation('talk');
  const ignored = [...useRemembered(mutedHere)]
    .map(([id, name]) => ({ id, name }))
    .filter(({ id }) => conversation.messages.some(({ speaker }) => speaker.id === id));
  const line = (key: string, { id, name }: Speaker, undo?: () => void): ReactNode => (
    <p key={key + id} className="talk-muted">
      <Icon name="mute" />
      <span>{t(key, { name })}</span>
      {undo && (
        <button
          className="link-button"
          aria-label={t('mute.undoFor', { name })}
          onClick={({ currentTarget }) => {
            keepFocusNear(currentTarget);
            undo();
          }}
        >
          {t('mute.undo')}
        </button>
      )}
    </p>
  );
  return (
    <>
      {ignored.map((one) => line('mute.byYou', one, () => mutedHere.set(one.id, undefined)))}
      {conversation.muted.map((one) =>
        line('mute.byHost', one, onMute && (() => onMute(one.id, false))),
      )}
    </>
  );
}
