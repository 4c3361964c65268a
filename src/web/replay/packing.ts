// A record that no server has travels in its link, after the `#`, which a browser never sends.
import { InputError } from '../../engine/input-error.ts';
import type { GameRecord } from '../../engine/record.ts';

/** Links are kept, so the format stays: JSON, then zlib, then base64url. */
export async function pack(record: GameRecord): Promise<string> {
  const json = new Blob([JSON.stringify(record)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const text = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join('');
  return btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** It stops just past the limit, since a short link can unpack to gigabytes. */
export async function unpack(text: string, limit: number): Promise<Blob> {
  try {
    const plain = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(plain, (letter) => letter.charCodeAt(0))]).stream();
    const reader = packed.pipeThrough(new DecompressionStream('deflate')).getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0; size <= limit; size += parts.at(-1)!.length) {
      const { done, value } = await reader.read();
      if (done) break;
      parts.push(value);
    }
    await reader.cancel();
    return new Blob(parts);
  } catch {
    throw new InputError('broken-link', 'The link holds no whole record.');
  }
}
