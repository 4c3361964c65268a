import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { net } from '../../src/games/team-race/bots/expert.ts';
import { heaviest, weigh } from '../../src/games/team-race/bots/search/weigh.ts';
import { valuerFor } from '../../src/games/team-race/bots/value/valuer.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { position } from './position.ts';

test('a search that outgrows its ration is given up for a skim, which still sees a win', () => {
  const hands = { 1: 'advance+2 setback-1 setback-4 clumsy' };
  const { match } = position({ at: { 3: 98 }, hands });
  const legal = teamRace.legal(match.state, 1);
  const decision = { seat: 1, legal, view: () => match.view(1), random: seededRandom(1) };
  const valuer = valuerFor(net, ORIGINAL, { hands: true });
  const weighIn = (mostWorlds) => weigh(valuer, decision, { work: 1e9, mostWorlds, shortlist: 99 });

  expect(weighIn(8)[0].study).toHaveLength(8);
  const skimmed = weighIn(5000);
  expect(skimmed.map(({ study }) => study.length)).toEqual(legal.map(() => 2));
  expect(teamRace.moves.format(legal[heaviest(skimmed)])).toBe('play advance+2 on 3');
});
