// Turns one game into counts.
import type { GameLab, Note } from '../../engine/game-lab.ts';
import { ID, STAGES } from './ids.ts';
import type { Counts } from './tally.ts';
import type { Watched } from './watch.ts';

export const noteIn =
  (counts: Counts): Note =>
  (id, hits, tries) => {
    const count = counts.get(id);
    if (!count) return void counts.set(id, [hits, tries]);
    count[0] += hits;
    count[1] += tries;
  };

/** `botSides` says, for each side, which of the plan's sides of bots played it. */
export function countGame(lab: GameLab, watched: Watched, botSides: readonly number[]): Counts {
  const counts: Counts = new Map();
  const note = noteIn(counts);
  const { state, events, winningSide, loop } = watched;
  const turns = lab.box.game.turns(state);

  note(ID.loops, Number(loop !== undefined), 1);
  note(ID.stalls, Number(winningSide === undefined), 1);
  note(ID.questions, watched.questions, turns);
  note(ID.choices, watched.choices, turns);
  lab.observe(state, events, {
    part: (id, hasActed) => {
      if (hasActed || !counts.has(ID.part(id))) counts.set(ID.part(id), [Number(hasActed), 1]);
    },
    landing: (spot) => note(ID.spot(spot), 1, 0),
    topic: (topic) => (id, hits, tries) => note(ID.topic(topic, id), hits, tries),
  });
  if (winningSide === undefined) return counts;

  note(ID.turns, turns, 1);
  note(ID.length(turns), 1, 1);
  const sides = botSides.length;
  const firstSide = (lab.firstSeat?.(events) ?? 1) - 1;
  botSides.forEach((bots, side) => {
    note(ID.order(((side - firstSide + sides) % sides) + 1), Number(side === winningSide), 1);
    note(ID.bots(bots), Number(side === winningSide), 1);
  });
  countLeads(note, watched.standings, winningSide);
  if (lab.casting) countCast(note, lab.casting.castOf(state), sides, winningSide);
  return counts;
}

/** The side that stands best, or `undefined` in a tie. */
function leaderOf(standing: readonly number[]): number | undefined {
  const best = Math.max(...standing);
  const side = standing.indexOf(best);
  return side === standing.lastIndexOf(best) ? side : undefined;
}

function countLeads(note: Note, standings: Watched['standings'], winningSide: number): void {
  const leaders = [...standings.map(leaderOf), winningSide].filter((side) => side !== undefined);
  note(ID.leadChanges, leaders.filter((side, at) => at > 0 && side !== leaders[at - 1]).length, 1);

  // The round that ends the game has no standing of its own.
  const standingAt = (percent: number): readonly number[] | undefined =>
    standings[Math.min(Math.round(((standings.length + 1) * percent) / 100), standings.length) - 1];
  const halfway = standingAt(50);
  note(ID.comebacks, Number(!!halfway && halfway[winningSide]! < Math.max(...halfway)), 1);
  for (const percent of STAGES) {
    const standing = standingAt(percent);
    const leader = standing && leaderOf(standing);
    if (leader !== undefined) note(ID.leader(percent), Number(leader === winningSide), 1);
  }
}

function countCast(note: Note, cast: readonly string[], sides: number, winningSide: number): void {
  cast.forEach((id, at) => {
    const wins = Number(at % sides === winningSide);
    note(ID.character(id), wins, 1);
    cast.forEach((other, otherAt) => {
      const relation = at % sides === otherAt % sides ? ID.pair : ID.matchup;
      if (otherAt !== at) note(relation(id, other), wins, 1);
    });
  });
}
