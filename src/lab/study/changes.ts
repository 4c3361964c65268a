import type { Named } from '../../engine/game-lab.ts';
import { differenceOf, ratioOf } from '../stats/estimate.ts';
import { ID } from './ids.ts';
import type { Change, LabResult } from './result-types.ts';
import type { LabTally } from './tally.ts';

const RATES = ['loops', 'stalls', 'comebacks'] as const;
const MEANS = ['turns', 'questions', 'choices', 'leadChanges'] as const;

type Measured = Pick<LabResult, 'order' | 'characters' | 'parts' | 'topics'>;

/** The paired difference in everything that both editions have. */
export function changesIn({ sums, against, products }: LabTally, measured: Measured): Change[] {
  function change(
    group: Change['group'],
    id: string,
    name: Named['name'],
    isRate = true,
  ): Change[] {
    const [ours, theirs] = [sums[id], against[id]];
    if (!ours?.[2] || !theirs?.[2] || Math.min(ours[0], theirs[0]) < 2) return [];
    const [before, after] = [ratioOf(theirs), ratioOf(ours)];
    const difference = differenceOf(ours, theirs, products[id]);
    return [{ id, name, group, isRate, before, after, ...difference, flagged: false }];
  }
  const { order, characters, parts, topics } = measured;
  return [
    ...MEANS.flatMap((id) => change('game', ID[id], { key: `measures.${id}` }, false)),
    ...RATES.flatMap((id) => change('game', ID[id], { key: `measures.${id}` })),
    // With two sides, the second's change is the first's over again.
    ...order
      .slice(0, order.length > 2 ? undefined : 1)
      .flatMap(({ id, name }) => change('order', ID.order(Number(id)), name)),
    ...characters.flatMap(({ id, name }) => change('characters', ID.character(id), name)),
    ...parts.flatMap(({ id, name }) => change('parts', ID.part(id), name)),
    ...topics.flatMap((topic) =>
      topic.rows.flatMap(({ id, name }) => {
        const values = { topic: { key: `lab.topics.${topic.id}.title` }, name };
        return change('topics', ID.topic(topic.id, id), { key: 'inTopic', values });
      }),
    ),
  ];
}
