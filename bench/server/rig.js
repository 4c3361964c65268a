// One side's servers and its load, each in a fresh process.
import { resolve } from 'node:path';
import { quantile, sum } from '../figures.js';
import { launch } from '../processes.js';

/** Less than this of a window is not worth another spell. */
const SHORTEST_SPELL_SECONDS = 0.05;

/**
 * With two `nodes`, a table's players are on different ones. `databaseCpu` reads one more meter.
 * Windows that have a `name` leave a CPU profile in the folder `profile`, if there is one.
 */
export async function startRig(side, { nodes = 1, databaseUrl, databaseCpu, profile } = {}) {
  const start = (script) => launch(new URL(script, import.meta.url));
  const scripts = ['load-process.js', ...Array(nodes).fill('server-process.js')];
  const [load, ...servers] = await Promise.all(scripts.map(start));
  const askServers = (...call) => Promise.all(servers.map((server) => server.call(...call)));
  const hosts = await askServers('start', side, { databaseUrl });
  await load.call('aim', side, [hosts[0], hosts.at(-1)]);

  async function meteredSpell(group, plan) {
    const read = async () => [sum(await askServers('cpu')), databaseCpu?.() ?? 0];
    const before = await read();
    const spell = await load.call('play', group, plan);
    const [cpu, database] = (await read()).map((after, meter) => after - before[meter]);
    return { ...spell, cpu, database };
  }

  /** Spells of play, between which the clock stops and finished tables are replaced. */
  async function play({ group = 'main', tables, name, ...plan }) {
    const isProfiled = profile && name;
    const spells = [];
    const total = (figure) => sum(spells.map((spell) => spell[figure]));
    const secondsLeft = () => plan.seconds && plan.seconds - total('seconds');
    do {
      if (tables) await load.call('fill', group, tables);
      if (isProfiled && spells.length === 0) await servers[0].call('startProfile');
      spells.push(await meteredSpell(group, { ...plan, seconds: secondsLeft() }));
    } while (secondsLeft() > SHORTEST_SPELL_SECONDS);
    if (isProfiled) {
      await servers[0].call('saveProfile', resolve(profile, `${side}-${name}.cpuprofile`));
    }

    const [moves, seconds] = [total('moves'), total('seconds')];
    const latenciesOf = (who) => spells.flatMap(({ latencies }) => latencies[who]);
    return {
      figures: {
        cpuPerMove: total('cpu') / moves,
        ...(databaseCpu && { databaseCpuPerMove: total('database') / moves }),
        movesPerSecond: moves / seconds,
        bytesPerMove: total('bytes') / moves,
        serverBusy: total('cpu') / 1e6 / seconds,
        loadBusy: total('loadCpu') / 1e6 / seconds,
      },
      latencies: { mover: latenciesOf('mover'), opponent: latenciesOf('opponent') },
    };
  }

  return {
    play,
    leave: (group = 'main') => load.call('leave', group),
    memory: () => servers[0].call('memory'),
    async stop() {
      for (const child of [load, ...servers]) await child.stop();
    },
  };
}

export async function withRig(side, settings, work) {
  const rig = await startRig(side, settings);
  return work(rig).finally(rig.stop);
}

/** Over all the windows' moves together, since a median of windows would hide a rare stall. */
export function latencyOf(windows, who = 'mover') {
  const all = windows.flatMap(({ latencies }) => latencies[who]);
  return { p50Ms: quantile(all, 0.5), p99Ms: quantile(all, 0.99) };
}
