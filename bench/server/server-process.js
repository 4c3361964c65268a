// One side's server, with the same instruments for all.
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMicroseconds } from '../figures.js';
import { answerCalls } from '../processes.js';
import { startProfile } from './profile.js';
import { importSide, SIDES } from './sides.js';

let profile;

answerCalls({
  async start(side, settings) {
    const { listen } = await importSide(side, 'server');
    const port = await listen({ ...SIDES[side], ...settings, host: '127.0.0.1' });
    return `127.0.0.1:${port}`;
  },

  /** It is asked as each spell of play begins and ends. */
  cpu() {
    profile?.toggle();
    return cpuMicroseconds();
  },

  async memory() {
    // Buffers are freed a little after the collection that finds them dead.
    for (let pass = 0; pass < 3; pass++) await sleep(100, globalThis.gc());
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heap: heapUsed + external, rss };
  },

  async startProfile() {
    profile = await startProfile();
  },

  async saveProfile(file) {
    await profile.save(file);
    profile = undefined;
  },
});
