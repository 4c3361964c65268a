import type { Edition, Editions } from '../../engine/editions/editions.ts';
import { MAX_EDITION_BYTES } from '../../engine/editions/limits.ts';
import { readEditionFile } from '../../engine/editions/read-file.ts';

export async function readFile(file: Blob, editions: Editions): Promise<Edition> {
  const bytes = await file.slice(0, MAX_EDITION_BYTES + 1).arrayBuffer();
  return readEditionFile(new Uint8Array(bytes), editions);
}

/** Only the letters and digits of the designer's name for it, so that any system takes it. */
export function fileNameOf(game: string, name = ''): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [game, ...words].join('-');
}

/** A browser may start to read the file only after the click has returned. */
const KEPT_MS = 60_000;

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
