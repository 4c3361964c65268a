import { Auditor } from './check/auditor.js';
import { Load } from './load/load.js';
import { Site } from './site/site.js';
import { storm, stormPlan } from './storm.js';
import { Tally } from './tally.js';

/** Storms and calms take turns, until there are enough kills and moves or something is found. */
export async function runFaults(given, say, signal) {
  const settings = { ...given, ...(given.sqlite && { nodes: 1 }) };
  const [tally, findings, start] = [new Tally(), [], performance.now()];
  const seconds = () => Math.round((performance.now() - start) / 1000);
  const isCalledOff = () => findings.length > 0 || signal.aborted;
  say(`Seed ${settings.seed}`);

  const site = await Site.open(settings, tally, findings);
  try {
    const auditor = new Auditor(site, settings.keep);
    await site.untilAllReady();
    const load = new Load(site, settings, (...ended) => auditor.take(...ended));
    const hasEnough = () => tally.of('kills') >= settings.kills && load.movesSeen >= settings.moves;

    for (let number = 1, isSound = true; isSound && !isCalledOff(); number++) {
      // Even the shortest run has the whole of the first storm.
      const isOver = () => isCalledOff() || (number > 1 && hasEnough());
      await storm(site, stormPlan(settings, number), isOver);
      say(
        `Storm ${number} is over at ${seconds()} s: ${tally.of('kills')} kills, ${load.movesSeen} moves`,
      );
      isSound = !hasEnough() && (await load.settle(isCalledOff));
    }
    await load.finish(isCalledOff);
    await auditor.finish();

    const { counts } = tally;
    const passed = !isCalledOff();
    return { ...settings, passed, seconds: seconds(), counts, findings, histories: auditor.folder };
  } finally {
    await site.close();
  }
}
