import { expect, onTestFinished, test } from 'vitest';
import { threadPool } from '../../dist/server/thread-pool.js';

// Node 20 aborts if a thread is stopped while it requires an ES module. Only `import` reads this one.
test('a thread imports its module, and never requires it', async () => {
  const module = new URL('data:text/javascript,export default (number) => number + 1');
  const pool = threadPool(module, { minThreads: 0, maxThreads: 1 });
  onTestFinished(() => pool.destroy());
  expect(await pool.run(41)).toBe(42);
});
