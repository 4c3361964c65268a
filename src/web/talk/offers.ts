// Where a person may write just now, and what they can say with one tap.
import type { Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import {
  GENERAL_SAYINGS,
  type Channel,
  type Conversation,
  type Saying,
} from '../../table/talk/messages.ts';
import type { BoardModule } from '../../ui/board.ts';

/** The first is the usual one. A team comes first, so that a slip never reaches a rival. */
export function channelsOffered({ seats, over }: Snapshot, { channels }: Conversation): Channel[] {
  const team = seats.find((seat) => seat?.you)?.team;
  const hasTeamMate = seats.some((seat) => seat && seat.team === team && !seat.you && !seat.bot);
  const others = channels.filter((channel) => channel !== 'team');
  if (!hasTeamMate || !channels.includes('team')) return others;
  return over ? [...others, 'team'] : ['team', ...others];
}

interface Moment {
  snapshot: Snapshot;
  board: BoardModule;
  view: unknown;
  seat: Seat | undefined;
  channel: Channel;
}

/** A team game's own sayings are for the team. The general ones fill in where a game has none. */
export function sayingsOffered({ snapshot, board, view, seat, channel }: Moment): Saying[] {
  const stage = !snapshot.started ? 'lobby' : snapshot.over ? 'over' : 'playing';
  const isHeardByTheRightPeople = channel === (board.game.teams ? 'team' : 'table');
  const own =
    stage === 'playing' && view && seat && isHeardByTheRightPeople
      ? ((board.sayings?.(view, seat) ?? []) as Saying[])
      : [];
  return own.length > 0 ? own : GENERAL_SAYINGS[stage].map((name) => ({ key: `general.${name}` }));
}
