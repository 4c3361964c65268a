// Puts a Brotli and a gzip copy beside each text file of the web app, for the server to choose from.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const ROOT = 'dist/web';
const TEXT = /\.(html|js|css|svg|webmanifest)$/;

/** @type {(path: string) => Promise<void>} */
async function compress(path) {
  const content = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
  const level = constants.Z_BEST_COMPRESSION;
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level }));
}

const names = await readdir(ROOT, { recursive: true });
await Promise.all(
  names.filter((name) => TEXT.test(name)).map((name) => compress(join(ROOT, name))),
);
