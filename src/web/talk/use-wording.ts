import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { PLAYER_GAP, type Message, type Saying } from '../../table/talk/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import { usePlayers } from '../table/players.ts';

const NO_SEATS: Snapshot['seats'] = [];

export interface Wording {
  /** What fills one gap of a saying: a player's name, or an item of a list in the catalogue. */
  filling(gap: string, value: number): string;
  /** With `blank`, every gap holds that instead. */
  saying(saying: Saying, blank?: string): string;
  content(message: Message): string;
  /** Who hears it, or that its speaker is watching, where that needs saying. */
  note(message: Message): string | undefined;
}

/** Puts talk into the reader's language. What someone has typed never meets a catalogue. */
export function useWording(snapshot: Snapshot, board: BoardModule): Wording {
  const { t } = useTranslation('talk');
  const { game, seats, started, view } = snapshot;
  const players = usePlayers({ ...snapshot, seats: started ? seats : NO_SEATS }, board, view);

  const filling: Wording['filling'] = (gap, value) =>
    gap === PLAYER_GAP
      ? (players[value - 1]?.name ?? '')
      : t(`sayings.${gap}.${value}`, { ns: game });

  const saying: Wording['saying'] = ({ key, values = {} }, blank) => {
    const filled = Object.entries(values).map(
      ([gap, value]) => [gap, blank ?? filling(gap, value)] as const,
    );
    // Under `replace`, i18next takes no value for an option.
    const replace = Object.fromEntries(filled);
    return t(key, { ns: key.startsWith('sayings.') ? game : 'talk', replace });
  };

  return {
    filling,
    saying,
    content: (message) =>
      message.text ??
      (message.saying ? saying(message.saying) : t(`reactions.${message.reaction}`)),
    note({ channel, pawn }) {
      if (channel === 'team') return t('notes.team');
      if (channel === 'spectators') return t('notes.spectators');
      return pawn === null ? t('notes.watching') : undefined;
    },
  };
}
