import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const folders: string[] = [];

afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that lasts until the file's tests end. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'parlour-')));
  return folders.at(-1)!;
}
