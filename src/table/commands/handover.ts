// Giving a seat back to someone whose browser has forgotten who they are.
import { hashOf } from '../../engine/fair-dice.ts';
import type { Seat } from '../../engine/game.ts';
import type { Guest, TableEntry } from '../entries.ts';
import { refusal } from '../refusals.ts';
import { seatsHeldBy, type Situation } from '../situation.ts';
import { checkRunning } from './command.ts';

export const OFFER_MS = 10 * 60 * 1000;

/** It replaces any earlier offer. */
export const offerSeat = (seat: Seat, key: string, now: number): TableEntry => ({
  type: 'offer',
  offer: { seat, keyHash: hashOf(key), until: now + OFFER_MS },
});

export function claimSeat(
  situation: Situation,
  guest: Guest,
  key: string,
  now: number,
  present: readonly Seat[],
): TableEntry {
  const { offer } = situation;
  if (offer?.keyHash !== hashOf(key) || now > offer.until) throw refusal('no-such-offer');
  checkRunning(situation);
  // Another player, the host above all, would get to see a second hand.
  const held = seatsHeldBy(situation, guest.id);
  if (held.length > 0 && !held.includes(offer.seat)) throw refusal('already-seated');
  if (held.length === 0 && present.includes(offer.seat)) throw refusal('player-present');
  return { type: 'handover', seat: offer.seat, guest: guest.id };
}
