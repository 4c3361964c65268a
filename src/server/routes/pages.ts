import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fastifyStatic } from '@fastify/static';
import { InputError, quote } from '../../engine/input-error.ts';
import type { App } from './context.ts';

const WEB_ROOT = fileURLToPath(new URL('../../../dist/web', import.meta.url));

const PAGES = [
  '/t/:id',
  '/tv/:id',
  '/tv',
  '/join',
  '/me',
  '/link',
  '/learn/:id',
  '/replay/:id?',
  '/review/:id?',
  '/workshop/:id?',
  '/workshop/:id/sandbox',
];

/** Serves the built web app. It does its own routing, so every page is the same file. */
export async function addPages(app: App): Promise<void> {
  await app.register(fastifyStatic, {
    root: WEB_ROOT,
    cacheControl: false,
    preCompressed: true,
    setHeaders(response, path) {
      // An asset's name holds a hash of its content. Any other file may change with an upgrade.
      const isHashed = dirname(path) === join(WEB_ROOT, 'assets');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('Vary', 'Accept-Encoding');
    },
  });

  for (const page of PAGES) {
    app.get(page, { schema: { hide: true } }, (_, reply) => reply.sendFile('index.html'));
  }

  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    const wantsPage = method === 'GET' && headers.accept?.includes('text/html');
    if (wantsPage && !url.startsWith('/api/')) return reply.code(404).sendFile('index.html');
    // A page of an older build may ask for one, and would complain of JSON in its place.
    if (/^\/assets\/.*\.css$/.test(url)) return reply.code(404).type('text/css').send('');
    const problem = `There is no route ${method} ${quote(url)}. See /api/openapi.json.`;
    throw new InputError('no-such-route', problem);
  });
}
