import react from '@vitejs/plugin-react';
import hoverMediaFeature from 'postcss-hover-media-feature';
import { defineConfig } from 'vite';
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
    rolldownOptions: { output: { codeSplitting: { groups: [weights, home, table] } } },
  },
  // So that the bots' worker can load one game at a time.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: { groups: [weights] } } } },
  server: { proxy: { '/api/': { target: server }, '/socket.io': { target: server, ws: true } } },
});
