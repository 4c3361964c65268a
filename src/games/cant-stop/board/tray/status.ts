import type { Phrase } from '../../../../engine/language.ts';
import type { BoardProps } from '../../../../ui/board.ts';
import { narrate } from '../../narrate.ts';
import type { CantStop } from '../../types.ts';

/** Whose turn it is, and what they face or what has just happened. */
export function statusOf(props: BoardProps<CantStop>): { headline: Phrase; detail: Phrase } {
  const { view, players } = props;
  const { name, you } = players[view.seat - 1]!;
  const whose = players.length === 1 ? 'solitaire' : you ? 'yourTurn' : 'theirTurn';
  const headline = { key: `status.${whose}`, values: { name, turn: view.turn } };
  return { headline, detail: detailOf(props, you) };
}

function detailOf({ view, beat, events, players }: BoardProps<CantStop>, you: boolean): Phrase {
  const event = beat?.event;
  if (event?.type === 'bust') return { key: 'status.bust' };
  if (event?.type === 'stop') return { key: 'status.stop', values: { count: event.spaces } };
  if (event?.type === 'claim') return { key: 'status.claim', values: { column: event.column } };

  const names = players.map((player) => player.name);
  const last = events.at(-1);
  if (last && (view.phase === 'start' || view.phase === 'over')) return narrate(last, names);
  if (view.phase === 'start') return { key: players.length > 1 ? 'status.drawn' : 'status.alone' };
  if (view.phase === 'rolling') return { key: 'status.rolling' };
  return { key: `status.${view.phase}.${you ? 'yours' : 'theirs'}` };
}
