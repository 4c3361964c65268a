// A message as it is stored, and as its readers get it.
import { createHash } from 'node:crypto';
import { keyOf, type Guest } from '../../table/entries.ts';
import { personAt, seatsAt, type Situation } from '../../table/situation.ts';
import {
  HISTORY_LENGTH,
  type Content,
  type Conversation,
  type Message,
  type Speaker,
} from '../../table/talk/messages.ts';
import { pawnAt } from '../../table/views/company.ts';
import { channelOf, circlesRead, circlesWritten, type Circle, type Reader } from './circles.ts';

/** It is stored, so a change to its shape needs a migration. */
export interface Remark {
  readonly id: string;
  readonly at: number;
  readonly circle: Circle;
  readonly speaker: Speaker;
  /** The key of the person who spoke. */
  readonly person: string;
  /** Their pawn, if the game had started. Before that it could pass to someone else. */
  readonly pawn: number | null;
  readonly content: Content;
}

export interface TalkRecord {
  /** Of every circle, oldest first. */
  readonly remarks: readonly Remark[];
  readonly muted: readonly Speaker[];
}

/** Anyone with the link reads this, so it is not the guest's own id. */
export const speakerOf = ({ id, name }: Guest): Speaker => ({
  id: createHash('sha256').update(`speaker ${id}`).digest('hex').slice(0, 16),
  name,
});

/** Someone who has a seat is shown with the name and pawn that they have now. */
export function messageOf(situation: Situation, remark: Remark): Message {
  const { id, at, circle, speaker, pawn, content } = remark;
  const message = { id, at, channel: channelOf(circle), speaker, pawn, ...content };
  for (const seat of seatsAt(situation)) {
    const person = personAt(situation, seat);
    if (!person || keyOf(person) !== remark.person) continue;
    const { name } = person.guest;
    return { ...message, speaker: { ...speaker, name }, pawn: pawnAt(situation, seat) };
  }
  return message;
}

export function conversationFor(
  situation: Situation,
  reader: Reader,
  { remarks, muted }: TalkRecord,
): Conversation {
  const circles = circlesRead(situation, reader);
  return {
    you: reader.guest ? speakerOf(reader.guest).id : null,
    channels: circlesWritten(situation, reader).map(channelOf),
    muted,
    messages: remarks
      .filter(({ circle }) => circles.includes(circle))
      .slice(-HISTORY_LENGTH)
      .map((remark) => messageOf(situation, remark)),
  };
}
