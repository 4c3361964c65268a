// `parlour lab --tune`: search, save, and confirm on fresh seeds.
import { writeEditionFile } from '../../engine/editions/write-file.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Language } from '../../engine/language.ts';
import { sidesOf } from '../../engine/sides.ts';
import { wordsFor } from '../../lab/report/words.ts';
import type { Plan } from '../../lab/study/plan.ts';
import { resultOf } from '../../lab/study/result.ts';
import { catalogue, changesInWords, summaryOfTuning } from '../../lab/tuning/summary.ts';
import { targetAround, verdictsOn } from '../../lab/tuning/verdicts.ts';
import { deliver, prepareOutputs, type OutputFlags } from '../lab/outputs.ts';
import { LabRunner } from '../lab/runner.ts';
import { freeName, writeText } from '../output.ts';
import type { TuneFlags } from './flags.ts';
import { searchOnThreads, type Threads } from './threads.ts';

const BUDGET_FOR_EACH_CONFIRMING_GAME = 6;

/** Both editions play the confirming games, and the search has the rest. */
function shareOut(
  budget: number,
  confirming = Math.ceil(budget / BUDGET_FOR_EACH_CONFIRMING_GAME),
): { searching: number; confirming: number } {
  const searching = budget - 2 * confirming;
  if (searching > 0) return { searching, confirming };
  const problem = `--games ${budget} leaves none for the search: confirming takes 2 × ${confirming}.`;
  throw new InputError('bad-flag', problem);
}

export async function tune(
  plan: Plan,
  flags: TuneFlags & OutputFlags & { blankGames?: number; botTimeout: number },
  { language, threads }: { language: Language; threads: number },
): Promise<void> {
  const crew: Threads = { threads, botTimeout: flags.botTimeout };
  const words = await wordsFor(plan, language, await catalogue(language));
  const { lab, editions, say, t } = words;
  if (!lab.casting) {
    const problem = `--tune evens out characters, and ${plan.game} has none.`;
    throw new InputError(
      'nothing-to-tune',
      `${problem} Try a change with --edition and --against.`,
    );
  }
  const { searching, confirming } = shareOut(plan.games, flags.confirm);
  const file = flags.save ?? freeName(`${plan.game}-tuned`, 'yaml');
  const outputs = prepareOutputs(plan.game, { ...flags, save: file });

  const started = performance.now();
  console.error(t('tuning.searching', { games: words.games(searching), seed: plan.seed }));
  const tunable = lab.casting.tunable(plan.setup);
  const found = await searchOnThreads({ ...plan, games: searching }, tunable, crew);
  const edition = editions.read(tunable.editionWith(found.steps));
  writeText(file, writeEditionFile(edition, editions, { say, onlyChanges: true }));
  const changes = changesInWords(words.editionIn(plan.setup), edition, words);
  const target = targetAround(1 / sidesOf(lab.box.game, plan.setup).length);
  const unconfirmed = { games: found.games, file, edition, changes, target, characters: [] };

  if (found.isInterrupted) {
    const { game, seed } = plan;
    const nothing = { game, seed, games: 0, characters: [], stopped: 'interrupted' };
    const json = JSON.stringify({ ...nothing, tuning: unconfirmed });
    return console.log(flags.json ? json : summaryOfTuning(unconfirmed, words));
  }

  console.error(t('tuning.confirming', { games: words.games(confirming) }));
  const check: Plan = {
    ...plan,
    ...(changes.length > 0 && { setup: { ...plan.setup, edition }, against: plan.setup }),
    games: confirming,
    trials: flags.blankGames === undefined ? 0 : plan.trials,
  };
  const runner = new LabRunner(crew);
  const tally = await runner.play(check).finally(() => runner.close());
  const seconds = (performance.now() - started) / 1000;

  const result = await resultOf(check, tally);
  const tuning = { ...unconfirmed, characters: verdictsOn(result.characters, tally, target) };
  await deliver(result, outputs, { language, seconds, more: { tuning } });
  if (!flags.json) console.log(`\n${summaryOfTuning(tuning, words)}`);
}
