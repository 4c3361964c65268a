// The server benchmark's load at its worst for nodes: every move has to cross from one to the other.
import { medians, tellProgress } from '../figures.js';
import { settleAndPlay, warmUp } from '../server/parts/speed.js';
import { latencyOf, withRig } from '../server/rig.js';

export function measureTwoNodes(
  { url, databaseCpu },
  { tables: sizes, seconds, rounds, rate, profile },
) {
  const tables = sizes.at(-1);
  return withRig('parlour', { nodes: 2, databaseUrl: url, databaseCpu, profile }, async (rig) => {
    await warmUp(rig);
    const [saturated, paced] = [[], []];
    for (let round = 1; round <= rounds; round++) {
      tellProgress(`two nodes, round ${round} of ${rounds}`);
      saturated.push(await settleAndPlay(rig, { name: 'nodes-saturated', tables, seconds }));
      paced.push(
        await settleAndPlay(rig, { name: 'nodes-paced', tables, rate, seconds: 2 * seconds }),
      );
    }
    const figuresOf = (windows) => medians(windows.map(({ figures }) => figures));
    return {
      tables,
      rate,
      saturated: figuresOf(saturated),
      paced: figuresOf(paced),
      latency: { mover: latencyOf(paced), opponent: latencyOf(paced, 'opponent') },
    };
  });
}
