import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// These replace globals, so each needs a process of its own. Other files share one, and its imports.
const ISOLATED = ['test/{web,learn}/**/*.test.ts', 'test/server/push.test.ts'];

export default defineConfig({
  test: {
    // The default keeps one core free, but most of these tests wait for a browser or a process.
    maxWorkers: availableParallelism() + 1,
    setupFiles: 'test/support/clean-up.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', ...ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: 'test/browser/find-browser.ts',
          isolate: false,
          testTimeout: 240_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
