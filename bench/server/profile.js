import { mkdirSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { dirname } from 'node:path';

const SAMPLE_MICROSECONDS = 250;

const now = () => Number(process.hrtime.bigint() / 1000n);

/** A CPU profile of the main thread, which keeps only the samples from while it is toggled on. */
export async function startProfile() {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  await session.post('Profiler.start');
  const toggles = [];

  return {
    toggle: () => toggles.push(now()),
    async save(file) {
      const { profile } = await session.post('Profiler.stop');
      session.disconnect();
      let time = profile.startTime;
      const isKept = profile.timeDeltas.map((delta) => {
        time += delta;
        return toggles.findLastIndex((toggled) => toggled <= time) % 2 === 0;
      });
      const [samples, timeDeltas] = [profile.samples, profile.timeDeltas].map((values) =>
        values.filter((_, index) => isKept[index]),
      );
      const endTime = timeDeltas.reduce((end, delta) => end + delta, profile.startTime);
      const nodes = profile.nodes.map(({ id, callFrame, children }) => ({
        id,
        callFrame,
        children,
      }));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, JSON.stringify({ ...profile, nodes, samples, timeDeltas, endTime }));
    },
  };
}
