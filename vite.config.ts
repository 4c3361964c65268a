import { relative, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import hoverMediaFeature from 'postcss-hover-media-feature';
import { defineConfig, normalizePath, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const server = `http://127.0.0.1:${process.env.PARLOUR_PORT ?? 8080}`;

const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'offline',
  filename: 'service-worker.ts',
  // The page registers the worker itself, and the manifest is a file in `public/`.
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    // No catalogue needs another subset of the fonts. A name that does falls back to the system's.
    globPatterns: ['**/*.{html,js,css,svg,webmanifest}', 'assets/*-latin-wght-*.woff2'],
    globIgnores: ['assets/*.{workshop,unused}[.-]*'],
  },
});

// However they are imported, weights get files of their own, which the service worker knows by name.
const weights = {
  debugName: 'weights',
  name: (id: string) => /([^/\\]+\.weights)\.ts$/.exec(id)?.[1] ?? null,
};

// Left to itself the home page comes in dozens of scraps, each with a kilobyte of headers.
const home = { name: 'home', tags: ['$initial' as const] };

// So does a table, whose parts the replay, the lessons and the TV share.
const table = { name: 'TablePage', test: /TablePage\.tsx$/ };

// What the games' editors share would be four scraps.
const editors = {
  name: 'editors',
  test: /src[/\\]ui[/\\](workshop[/\\]|sandbox\.ts)/,
  includeDependenciesRecursively: false,
};

// Few players open the workshop, so its files are marked for the service worker to leave out.
// The lobby reads drafts too.
const WORKSHOP = [
  /^src\/.*\/(workshop|sandbox)\/(?!draft\.ts)/,
  /^src\/(lab\/(study|report)|games\/[^/]+\/lab)\//,
  /^node_modules\/yaml\//,
];

function isForWorkshop(source: string): boolean {
  const path = normalizePath(relative('.', resolve('src/web', source)));
  return WORKSHOP.some((pattern) => pattern.test(path));
}

// A language has dozens of small catalogues. They come as two files: the home page's, and the rest.
const CATALOGUE = /\/locales\/(?:\w+\/)?(en|nb|zh-Han[st])\.ts$/;
const ON_THE_HOME_PAGE = /\/src\/(web(\/(offline|me))?|games\/[^/]+)\/locales\//;

const words = {
  debugName: 'words',
  name(id: string): string | null {
    const [, language] = CATALOGUE.exec(normalizePath(id)) ?? [];
    if (!language || isForWorkshop(id)) return null;
    return `${language}-${ON_THE_HOME_PAGE.test(normalizePath(id)) ? 'home' : 'more'}`;
  },
};

// A worker answers in phrases and never loads a catalogue, so its copies are one file that is not kept.
const unusedWords = { name: 'words.unused', test: /[/\\]locales[/\\]/ };

const fileName = (isMarked: boolean): string =>
  `assets/[name]${isMarked ? '.workshop' : ''}-[hash]`;

const fileNames: Rolldown.OutputOptions = {
  chunkFileNames: ({ moduleIds }) => `${fileName(moduleIds.some(isForWorkshop))}.js`,
  // A group's style sheet has no source of its own.
  assetFileNames: ({ names: [name], originalFileNames: sources }) =>
    `${fileName(name === `${editors.name}.css` || sources.some(isForWorkshop))}[extname]`,
};

export default defineConfig({
  root: 'src/web',
  plugins: [react(), serviceWorker],
  // On a phone a hover stays where the last tap was, and looks like a choice.
  css: { postcss: { plugins: [hoverMediaFeature()] } },
  // Inlined assets would need `data:` in the content security policy.
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: { ...fileNames, codeSplitting: { groups: [weights, words, home, table, editors] } },
    },
  },
  // So that the bots' worker can load one game at a time.
  worker: {
    format: 'es',
    rolldownOptions: {
      output: { ...fileNames, codeSplitting: { groups: [weights, unusedWords] } },
    },
  },
  server: { proxy: { '/api/': { target: server }, '/socket.io': { target: server, ws: true } } },
});
