// The store alone, driven as hard as it will go.
import { query } from '../../scripts/postgres/start.js';
import { medians, sum, tellProgress } from '../figures.js';
import { launch } from '../processes.js';

const WRITERS = [1, 2, 4];
/** The moves that each writer has under way, and so the size of its commits. */
const BATCHES = [10, 500];
const READS_AT_ONCE = 10;
const WARM_UP_SECONDS = 1;

const DISK = `
  select count(*) as moves, pg_total_relation_size('entries') as stored,
    pg_current_wal_lsn() - '0/0' as logged
  from entries`;

const launchWriter = () => launch(new URL('writer-process.js', import.meta.url));

export async function measureStore({ url, databaseCpu }, { seconds, rounds }) {
  async function timed(writers, work, plan) {
    const [started, cpuBefore] = [performance.now(), databaseCpu()];
    const results = await Promise.all(writers.map((writer) => writer.call(work, plan)));
    const [elapsed, cpu] = [(performance.now() - started) / 1000, databaseCpu() - cpuBefore];
    const done = sum(results.map((result) => result.done));
    return {
      perSecond: done / elapsed,
      databaseCpu: cpu / done,
      nodeCpu: sum(results.map((result) => result.cpu)) / done,
      databaseBusy: cpu / 1e6 / elapsed,
    };
  }

  async function measure(writers, work, atOnce) {
    await timed(writers, work, { atOnce, seconds: WARM_UP_SECONDS });
    const results = [];
    while (results.length < rounds) results.push(await timed(writers, work, { atOnce, seconds }));
    return medians(results);
  }

  const recorder = await launchWriter();
  const rows = await recorder.call('record').finally(recorder.stop);
  const writers = [];
  const appends = [];
  let before;
  for (const count of WRITERS) {
    tellProgress(`appending from ${count} of ${WRITERS.at(-1)} writers`);
    while (writers.length < count) {
      writers.push(await launchWriter());
      await writers.at(-1).call('start', url, rows);
    }
    before ??= (await query(url, DISK)).rows[0];
    for (const batch of BATCHES) {
      appends.push({ writers: count, batch, ...(await measure(writers, 'append', batch)) });
    }
  }
  const [after] = (await query(url, DISK)).rows;
  const perMove = (figure) => (after[figure] - before[figure]) / after.moves;

  tellProgress('catching up');
  const catchUp = await measure(writers.slice(0, 1), 'catchUp', READS_AT_ONCE);
  await Promise.all(writers.map((writer) => writer.stop()));
  return {
    appends,
    catchUp,
    bytesPerMove: { stored: perMove('stored'), logged: perMove('logged') },
  };
}
