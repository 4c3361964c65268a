// CPU a move, bytes and latency: saturated at each number of tables, then paced at the largest.
import { mapValues, medians, tellProgress } from '../../figures.js';
import { latencyOf, withRig } from '../rig.js';

/** Counted in moves, so that the compiler has seen as much on a slow side or a slow machine. */
const WARM_UP = { tables: 100, movesEach: 60 };
const SETTLING_SECONDS = 0.5;

export async function warmUp(rig) {
  await rig.play({ group: 'warm-up', ...WARM_UP });
  await rig.leave('warm-up');
}

export async function settleAndPlay(rig, { name, ...plan }) {
  await rig.play({ ...plan, seconds: SETTLING_SECONDS });
  return rig.play({ ...plan, name });
}

/** A side has the machine to itself, in fresh processes. */
async function visit(rig, { parts, tables: sizes, seconds, rate }) {
  await warmUp(rig);

  const saturated = {};
  for (const tables of parts.includes('saturated') ? sizes : []) {
    const name = `saturated-${tables}`;
    saturated[tables] = (await settleAndPlay(rig, { name, tables, seconds })).figures;
  }
  const pace = { name: 'paced', tables: sizes.at(-1), rate, seconds: 2 * seconds };
  return { saturated, paced: parts.includes('paced') && (await settleAndPlay(rig, pace)) };
}

/** The sides take turns, so that a machine that slows down slows them all. */
export async function measureSpeed(sides, settings) {
  const visits = Object.fromEntries(sides.map((side) => [side, []]));
  for (let round = 1; round <= settings.rounds; round++) {
    for (const side of sides) {
      tellProgress(`${side}, round ${round} of ${settings.rounds}`);
      visits[side].push(await withRig(side, settings, (rig) => visit(rig, settings)));
    }
  }

  const saturatedAt = (tables) =>
    mapValues(visits, (rounds) => medians(rounds.map(({ saturated }) => saturated[tables])));
  const pacedOver = (rounds) => {
    const windows = rounds.map(({ paced }) => paced);
    return { ...medians(windows.map(({ figures }) => figures)), ...latencyOf(windows) };
  };
  const { parts, tables: sizes } = settings;
  return {
    ...(parts.includes('saturated') && {
      saturated: Object.fromEntries(sizes.map((tables) => [tables, saturatedAt(tables)])),
    }),
    ...(parts.includes('paced') && { paced: mapValues(visits, pacedOver) }),
  };
}
