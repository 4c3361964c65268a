// What was played, and by whom.
import { TRAINED_BOT } from '../../engine/bot.ts';
import { playsTheSame } from '../../engine/editions/same.ts';
import { defaultOptions } from '../../engine/setup.ts';
import { MOST_STALLS } from '../study/play.ts';
import type { LabResult } from '../study/result-types.ts';
import type { Words } from './words.ts';

export function editionsLine({ setup, against }: LabResult, words: Words): string {
  const edition = words.editionTitle(setup);
  return against
    ? words.t('about.against', { edition, other: words.editionTitle(against) })
    : edition;
}

export function circumstances(result: LabResult, words: Words): string {
  const { setup, games, seed, bots } = result;
  const { box } = words.lab;
  const names = bots.map((bot) =>
    Object.hasOwn(box.bots, bot) ? words.t(`bots.${bot}.name`) : bot,
  );
  const usual = defaultOptions(box.game);
  const options = Object.entries(setup.options)
    .filter(([name, value]) => value !== usual[name])
    .map(([name, value]) => {
      const note = { value: String(value), defaultValue: `$t(options.${name}.note)` };
      return words.t(`options.${name}.${value}`, note);
    });
  const played = words.t('about.played', {
    games: words.games(games),
    count: setup.players,
    bots: new Set(names).size === 1 ? names.slice(0, 1) : names,
    seed,
  });
  return options.length > 0 ? words.t('about.withOptions', { played, options }) : played;
}

/** What a reader must know before trusting any figure. */
export function caveats(result: LabResult, words: Words): string[] {
  const { setup, against = setup, bots, stopped, games, planned, stalls } = result;
  const isOriginal = [setup, against].every((table) =>
    playsTheSame(words.editionIn(table), words.editions.original),
  );
  const progress = { games: words.number(games), planned: words.games(planned) };
  const reason = stopped === 'stalls' && stalls!.value <= MOST_STALLS ? 'otherStalls' : stopped;
  return [
    ...(reason ? [words.t(`about.stopped.${reason}`, progress)] : []),
    ...(bots.includes(TRAINED_BOT) && !isOriginal
      ? [words.t('about.untrained', { bot: { key: `bots.${TRAINED_BOT}.name` } })]
      : []),
  ];
}
