import { expect, test } from 'vitest';
import { playChain } from '../../src/web/table/move-chain.ts';

/** The moves that are sent, after their prompts. Each prompt lists its moves, and `!` if automatic. */
async function sent(script: string[], moves: string[], isMade = () => true) {
  const prompts = script.map((legal, at) => ({
    seat: 1,
    id: at + 1,
    legal: [...legal],
    standing: legal.endsWith('!') ? { when: 'now' } : undefined,
  }));
  const requests = [];
  const send = async ({ prompt, move }) => requests.push(`${prompt}${move}`) && isMade();
  await playChain({ send, promptAfter: async ({ id }) => prompts[id] }, prompts[0], moves);
  return requests.join(' ');
}

test('plays on for as long as each move is legal', async () => {
  expect(await sent(['ab', 'c', 'd'], ['b', 'c', 'd'])).toBe('1b 2c 3d');
  expect(await sent(['ab', 'x', 'c'], ['b', 'c'])).toBe('1b');
  expect(await sent(['ab'], ['b', 'c'])).toBe('1b');
});

test('goes past prompts that the table answers, whether or not it has a move for them', async () => {
  expect(await sent(['a', 'x!', 'y!', 'b'], ['a', 'b'])).toBe('1a 4b');
  expect(await sent(['a', 'x!', 'b'], ['a', 'x', 'b'])).toBe('1a 2x 3b');
});

test('stops at a move that was not made', async () => {
  expect(await sent(['a', 'b'], ['a', 'b'], () => false)).toBe('1a');
});
