import type { Phrase } from '../../../../engine/language.ts';
import type { BoardProps } from '../../../../ui/board.ts';
import { narrate } from '../../narrate.ts';
import type { CantStop } from '../../types.ts';
import type { Outlook } from '../outlook.ts';

type Props = BoardProps<CantStop>;

/** Whose turn it is, and what they face or what has just happened. */
export function statusOf(props: Props, outlook: Outlook): { headline: Phrase; detail: Phrase } {
  const { view, beat, players } = props;
  const { name, you } = players[view.seat - 1]!;
  const whose = you ? 'yours' : 'theirs';
  const turn = players.length === 1 ? 'status.solitaire' : `status.turn.${whose}`;
  const key = beat?.event.type === 'bust' ? `status.busted.${whose}` : turn;
  return {
    headline: { key, values: { name, turn: view.turn } },
    detail: happening(props) ?? question(props, outlook, whose),
  };
}

function happening({ beat, move }: Props): Phrase | undefined {
  const event = beat?.event ?? move?.events.find(({ type }) => type === 'climb');
  switch (event?.type) {
    case 'roll':
      return { key: 'status.rolling' };
    case 'climb': {
      const columns = move!.events.flatMap((step) =>
        step.type === 'climb' ? String(step.column) : [],
      );
      return { key: 'status.climb', values: { columns } };
    }
    case 'bust':
      return { key: 'status.bust' };
    case 'stop':
      return { key: 'status.stop', values: { count: event.spaces } };
    case 'claim':
      return { key: 'status.claim', values: { column: event.column } };
    default:
      return undefined;
  }
}

function question({ view, events, players }: Props, outlook: Outlook, whose: string): Phrase {
  if (view.phase === 'take') return { key: `status.take.${whose}` };
  if (view.phase === 'press') {
    if (outlook.blocked.length > 0) return { key: 'status.blocked' };
    return { key: outlook.canWin ? 'status.canWin' : 'status.press' };
  }
  const last = events.at(-1);
  const names = players.map((player) => player.name);
  if (last) return narrate(last, names);
  return { key: players.length > 1 ? `status.drawn.${whose}` : 'status.alone' };
}
