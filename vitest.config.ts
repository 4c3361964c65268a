import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// These replace globals, so each needs a process of its own. Other files share one, and its imports.
const ISOLATED = ['test/{web,learn}/**/*.test.ts', 'test/server/push.test.ts'];

// CI must end within 15 minutes on two slow cores, so these long browser tests run only outside it.
const LEFT_OUT_OF_CI = [
  'the frame passes axe',
  'a table on the server brings the new build',
  'weights are fetched when needed',
  'with no network, the other games and languages open',
  'the app can be installed',
  'my games works out each accuracy once',
  'on a phone, a mistake in (gangsters-dilemma|team-race)',
  'on a shared phone a mix shows its shares',
  'a replay of (cant-stop|gangsters-dilemma) is scrubbed',
  'Team Race is learnt at 200% zoom',
  'a group plays again, takes in a latecomer',
];

export default defineConfig({
  test: {
    // The default keeps one core free, but most of these tests wait for a browser or a process.
    maxWorkers: availableParallelism() + 1,
    testNamePattern: process.env.CI ? `^(?!\\s*(${LEFT_OUT_OF_CI.join('|')}))` : undefined,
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
          globalSetup: 'test/support/find-postgres.ts',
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
