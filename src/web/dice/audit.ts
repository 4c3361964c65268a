// Holds a finished game against its proof, and the proof against what this browser has seen.
import type { Viewer } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language.ts';
import { Match } from '../../engine/match.ts';
import { checkProof, type DiceProof, type ProofFault } from '../../engine/proof.ts';
import type { Recording } from '../replay/recording.ts';
import type { Witnessed } from './witness.ts';

export interface Finding extends Phrase {
  /** A `note` is a limit of the proof, and no fault. */
  readonly tone: 'good' | 'note' | 'bad';
}

export interface Audit {
  /** `unsure` if the proof holds, but leaves out the randomness that this player had ready. */
  readonly verdict: 'holds' | 'unsure' | 'fails' | 'none';
  /** Faults first. */
  readonly findings: readonly Finding[];
}

/** What a screen showed while the game was played. */
interface Watched {
  readonly viewer: Viewer;
  readonly events: readonly unknown[];
}

const found = (tone: Finding['tone'], key: string, values?: Phrase['values']): Finding => ({
  tone,
  key: `findings.${key}`,
  values,
});

export function audit(recording: Recording, seen?: Witnessed, watched?: Watched): Audit {
  const { record } = recording;
  const { proof } = record;
  if (!proof) {
    if (seen) return { verdict: 'fails', findings: [found('bad', 'proofWithheld')] };
    return { verdict: 'none', findings: [found('note', 'noProof')] };
  }

  const findings = [
    aboutDice(recording, proof),
    ...(watched && !isSameGame(recording, watched) ? [found('bad', 'otherGame')] : []),
    ...(isOrderFair(recording, proof, seen) ? [] : [found('bad', 'wrongOrder')]),
    aboutHash(proof, seen),
    ...aboutRandomness(recording, proof, seen),
    ...(proof.from > 0 ? [found('note', 'fromPosition')] : []),
  ].sort((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'));
  return { verdict: verdictOn(findings), findings };
}

function verdictOn(findings: readonly Finding[]): Audit['verdict'] {
  const has = (name: string): boolean => findings.some(({ key }) => key === `findings.${name}`);
  if (findings[0]!.tone === 'bad') return 'fails';
  if (has('nothingProven')) return 'none';
  return has('ownMissing') ? 'unsure' : 'holds';
}

/** A pawn goes with a place in the lobby, so the pawns show the order that was really used. */
function isOrderFair({ seats }: Recording, { order }: DiceProof, seen?: Witnessed): boolean {
  if (!order) return !seen?.drawsOrder;
  const sides = new Set(seats.map(({ pawn }) => pawn)).size;
  return seats.every(({ pawn }, index) => pawn === (order[index]! - 1) % sides);
}

function aboutDice({ box, record, playable }: Recording, proof: DiceProof): Finding {
  const { checked: count, fault } = checkProof(box.game, record, proof);
  if (fault) return aboutFault(fault);
  const { length } = playable.moves;
  if (length < record.moves.length) return found('bad', 'illegalEntry', { entry: length + 1 });
  return count > 0 ? found('good', 'proven', { count }) : found('note', 'nothingProven');
}

function aboutFault(fault: ProofFault): Finding {
  if (fault.part === 'secret') return found('bad', 'wrongSecret');
  if (fault.part === 'order') return found('bad', 'wrongOrder');
  return found('bad', 'wrongOutcome', {
    entry: fault.index + 1,
    due: fault.due,
    found: fault.found,
  });
}

function aboutHash({ hash }: DiceProof, seen: Witnessed | undefined): Finding {
  if (!seen) return found('note', 'unseenHash');
  if (seen.hash !== hash) return found('bad', 'otherHash', { hash: seen.hash });
  return found('good', seen.randomness ? 'sameHash' : 'sameHashLate');
}

function aboutRandomness(
  { seats, table }: Recording,
  { randomness }: DiceProof,
  seen: Witnessed | undefined,
): Finding[] {
  if (table && seats.some(({ bot }, index) => bot && randomness[index])) {
    return [found('bad', 'botAdded')];
  }
  if (seen?.randomness && randomness.includes(seen.randomness)) return [found('good', 'ownAdded')];
  // No fault for certain: the player's other device, or the start of the game, may have come first.
  if (seen?.randomness && seats.some(({ you }) => you)) return [found('note', 'ownMissing')];
  return randomness.some(Boolean) ? [] : [found('note', 'nobodyAdded')];
}

/** Otherwise a server could roll as it liked, and hand out the honest record of some other game. */
function isSameGame({ box, playable, seats }: Recording, { viewer, events }: Watched): boolean {
  const names = seats.map(({ name }) => name);
  // As lines of the log, since a later server may add to an event what this page can't show.
  const told = (shown: readonly unknown[]): string =>
    JSON.stringify(
      shown.flatMap((event) => (event && box.narrate(event, names, playable.edition)) ?? []),
    );
  const match = Match.start(box.game, playable);
  const replayed = playable.moves.flatMap((entry) => match.play(entry));
  return told(replayed.map((event) => box.game.seen(event, viewer))) === told(events);
}
