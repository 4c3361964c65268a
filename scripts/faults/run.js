import { Auditor } from './check/auditor.js';
import { Load } from './load/load.js';
import { Site } from './site/site.js';
import { storm, stormPlan } from './storm.js';
import { Tally } from './tally.js';

/** Storms and calms take turns, until there are enough kills and moves or something is found. */
async function weather(site, load, settings, say) {
  const kills = () => site.tally.of('kills');
  const hasEnough = () => kills() >= settings.kills && load.movesSeen >= settings.moves;
  // Few moves are made in a storm, so each calm makes up its share of them.
  const hasMovesDue = () =>
    load.movesSeen >= settings.moves * (kills() < settings.kills ? kills() / settings.kills : 1);

  for (let number = 1; !site.hasFailed; number++) {
    // Even the shortest run has the whole of the first storm.
    const isOver = () => site.hasFailed || (number > 1 && hasEnough());
    await storm(site, stormPlan(settings, number), isOver);
    say(`Storm ${number} is over: ${kills()} kills, ${load.movesSeen} moves`);
    if (hasEnough()) return;
    await load.settle();
    await load.keepSettling(hasMovesDue);
    if (hasEnough()) return;
  }
}

export async function runFaults(given, print) {
  const settings = { ...given, ...(given.sqlite && { nodes: 1 }) };
  const start = performance.now();
  const seconds = () => Math.round((performance.now() - start) / 1000);
  const say = (text) => print(`${String(seconds()).padStart(5)} s  ${text}`);
  say(`Seed ${settings.seed}`);

  const site = await Site.open(settings, new Tally());
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => site.close().finally(() => process.exit(1)));
  }
  try {
    const auditor = new Auditor(site, settings.keep);
    await site.untilAllReady();
    const load = new Load(site, settings, (...ended) => auditor.take(...ended));
    await weather(site, load, settings, say);
    say(`Playing the last games out: ${load.movesSeen} moves`);
    await load.finish();
    await auditor.finish();

    const { findings, tally, hasFailed } = site;
    const outcome = { passed: !hasFailed, seconds: seconds(), counts: tally.counts, findings };
    return { ...settings, ...outcome, histories: auditor.folder };
  } finally {
    await site.close();
  }
}
