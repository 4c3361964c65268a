import { useState } from 'react';
import type { Edition, Editions } from '../../engine/editions/editions.ts';
import { MAX_EDITION_BYTES } from '../../engine/editions/limits.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Phrase } from '../../engine/language.ts';
import type { Snapshot } from '../../table/messages.ts';
import { ask } from '../table/requests.ts';
import { useAction } from '../use-action.ts';

/** A file's mistake is in English, word for word as the command line gives it. */
export type Refused = { readonly mistake: string } | { readonly lack: Phrase };

interface Choosing {
  readonly choose: (edition: Edition) => void;
  readonly open: (file: File) => void;
  /** Why the latest choice changed nothing. */
  readonly refused: Refused | undefined;
}

async function readFile(file: File, editions: Editions): Promise<Edition | InputError> {
  const { readEditionFile } = await import('../../engine/editions/read-file.ts');
  const bytes = await file.slice(0, MAX_EDITION_BYTES + 1).arrayBuffer();
  try {
    return readEditionFile(new Uint8Array(bytes), editions);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Gives a table an edition, at hand or from a file. */
export function useChoosing(
  snapshot: Snapshot,
  editions: Editions,
  onChosen: () => void,
): Choosing {
  const [run] = useAction();
  const [refused, setRefused] = useState<Refused>();

  async function choose(edition: Edition): Promise<void> {
    const lack = editions.lacks?.(edition, snapshot.seats.length, snapshot.options);
    setRefused(lack && { lack });
    if (lack) return;
    await ask(snapshot.id, 'configure', { edition });
    onChosen();
  }

  async function open(file: File): Promise<void> {
    const read = await readFile(file, editions);
    if (read instanceof InputError) setRefused({ mistake: `${file.name}: ${read.message}` });
    else await choose(read);
  }

  return {
    choose: (edition) => run(() => choose(edition)),
    open: (file) => run(() => open(file)),
    refused,
  };
}
