import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../engine/game.ts';
import { announce, forgetAnnouncements } from '../../ui/Announcements.tsx';
import { useNarrator, type Story } from './narrator.ts';

/** More lines than this at once are history, such as what a sleeping phone has missed. */
const MOST_LINES = 100;

interface AnnouncerProps extends Story {
  /** Every event shown so far. Those that are there at first are not spoken. */
  events: readonly unknown[];
  /** Change it along with `events` to jump. Then only the last line is spoken. */
  jumps?: number;
  /** The decision that someone on this device is asked for. */
  prompt?: { readonly seat: Seat; readonly id: number };
  /** Once the game is over. */
  winners?: readonly Seat[];
}

/** Tells a screen reader each line of the log in order, then whose turn it is or who won. */
export function Announcer(props: AnnouncerProps): ReactNode {
  const { events, jumps, prompt, winners, players } = props;
  const { t } = useTranslation();
  const narrate = useNarrator(props);
  const you = players.find((player) => player.you)?.seat;
  const told = useRef({ count: events.length, jumps, isOver: winners !== undefined });
  /** Who has been told that it is their turn, for as long as the story is only about them. */
  const called = useRef<Seat>(undefined);

  function newLines(): string[] {
    const { count } = told.current;
    const lines = events.slice(count).flatMap((event) => narrate(event) ?? []);
    if (lines.some(({ seat }) => seat !== called.current)) called.current = undefined;
    const hasJumped = jumps !== told.current.jumps || events.length < count;
    if (!hasJumped && lines.length <= MOST_LINES) return lines.map(({ text }) => text);
    const last = events.findLast(narrate);
    return last === undefined ? [] : [narrate(last)!.text];
  }

  function call(): string[] {
    if (!prompt || prompt.seat === called.current) return [];
    called.current = prompt.seat;
    const { name } = players[prompt.seat - 1]!;
    return [prompt.seat === you ? t('table.yourTurn') : t('spoken.turnOf', { name })];
  }

  function result(): string[] {
    if (!winners || told.current.isOver) return [];
    const names = winners.map((seat) => players[seat - 1]!.name);
    if (you && winners.includes(you)) return [t('spoken.youWin')];
    return [names.length > 0 ? t('spoken.wonBy', { names }) : t('spoken.over')];
  }

  const tell = useEffectEvent(() => {
    announce(...newLines(), ...call(), ...result());
    told.current = { count: events.length, jumps, isOver: winners !== undefined };
  });
  const isOver = winners !== undefined;
  useEffect(() => forgetAnnouncements, [you]);
  useEffect(() => tell(), [events.length, jumps, prompt?.seat, prompt?.id, isOver]);
  return null;
}
