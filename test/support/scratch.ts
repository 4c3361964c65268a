import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onFileFinished } from './file-ending.ts';

/** An empty folder that lasts until the file's tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onFileFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
