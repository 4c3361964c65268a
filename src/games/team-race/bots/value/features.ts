// One racer, as the net sees it.
import { sum } from '../../../../bots/mixing.ts';
import { courseOf, powersOf } from '../../abilities/roster.ts';
import { faceOf, type Card } from '../../cards.ts';
import type { Edition } from '../../edition/types.ts';
import { areTeammates } from '../../seats.ts';
import { squareAt } from '../../track.ts';
import type { State } from '../../types.ts';
import { lingering } from '../lingering.ts';
import { groundOf } from './ground.ts';
import { ABILITY_IDS, INPUT, LONGEST_CARD, type Sink } from './inputs.ts';
import type { Standings } from './standings.ts';

export interface Sight {
  /** Which cards are in the hands, and not just how many. */
  readonly hands: boolean;
  /** Which square of the original track a piece is on, and not just what lies round it. */
  readonly squares: boolean;
}

export interface Position {
  readonly race: State;
  readonly standings: Standings;
  readonly sight: Sight;
}

/** Others' abilities are many, and each matters less than the racer's own. */
const OTHERS_SHARE = 0.4;
/** A faint input is learned slowly, and each square is seen seldom. */
const SQUARE_SHARE = 0.5;
const TWELFTHS = 12;

/** What stays the same all through a race. */
export function describeCast(sink: Sink, race: State, racer: number): void {
  const { teams } = race.options;
  INPUT.teams.show(sink, teams);
  INPUT.teamSize.show(sink, race.racers.length / teams);
  race.racers.forEach((_, other) => {
    for (const { ability } of powersOf(race, other + 1)) {
      const id = ABILITY_IDS.indexOf(ability);
      if (other === racer) sink.add(INPUT.ownAbility + id, 1);
      else if (areTeammates(race, racer + 1, other + 1)) {
        sink.add(INPUT.teammatesAbility + id, OTHERS_SHARE);
      } else sink.add(INPUT.rivalsAbility + id, OTHERS_SHARE / (teams - 1));
    }
  });
}

/** The race must be at rest: waiting for an action or a roll. */
export function describeRacer(sink: Sink, position: Position, racer: number): void {
  describePlace(sink, position, racer);
  describeTurn(sink, position, racer);
  describeCards(sink, position, racer);
}

function describePlace(sink: Sink, { race, standings, sight }: Position, racer: number): void {
  const { toGo, rows, teams } = standings;
  const { leader, secondToGo, rival } = teams[racer % teams.length]!;
  INPUT.toGo.show(sink, toGo[racer]!);
  INPUT.teamToGo.show(sink, toGo[leader]!);
  INPUT.rivalsToGo.show(sink, toGo[rival]!);
  if (secondToGo < Infinity) {
    const teammateToGo = racer === leader ? secondToGo : toGo[leader]!;
    INPUT.behindTeammates.show(sink, toGo[racer]! - teammateToGo);
  }

  const { track } = race.edition;
  const { place, faceDown } = race.racers[racer]!;
  if (faceDown.length > 0) sink.add(INPUT.lapsDone, Math.min(2, faceDown.length));
  if (place >= track.length) sink.add(INPUT.homeward, 1);
  if (sight.squares) sink.add(INPUT.square + squareAt(track, place) - 1, SQUARE_SHARE);
  const ground = groundOf(track, courseOf(race, racer + 1).turnsRound)[place]!;
  for (let at = 0; at < ground.length; at++) {
    if (ground[at]! > 0) sink.add(INPUT.ground + at, ground[at]!);
  }
  const row = rows[racer]!;
  if (rows.indexOf(row) !== racer || rows.includes(row, racer + 1)) sink.add(INPUT.sharesRow, 1);
}

const turnsBefore = ({ racers, active }: State, racer: number): number =>
  (racer + 1 - active + racers.length) % racers.length;

function describeTurn(sink: Sink, { race, standings: { teams } }: Position, racer: number): void {
  const { leader, rival } = teams[racer % teams.length]!;
  const wait = turnsBefore(race, racer);
  const leadersWait = turnsBefore(race, leader);
  const rivalsWait = turnsBefore(race, rival);
  if (wait < leadersWait) sink.add(INPUT.playsBeforeOwnLeader, 1);
  if (wait < rivalsWait) sink.add(INPUT.playsBeforeRivalLeader, 1);
  if (leadersWait < rivalsWait) sink.add(INPUT.teamRollsFirst, 1);
  if (wait > 0) return INPUT.wait.show(sink, Math.round((TWELFTHS * wait) / race.racers.length));

  const effect = race.stack.at(-1)!;
  INPUT.actionsLeft.show(sink, effect.type === 'actions' ? effect.left : 0);
  let dice = 0;
  for (const { type } of race.stack) if (type === 'die') dice++;
  if (dice > 1) INPUT.diceToFollow.show(sink, dice - 1);
}

function describeCards(sink: Sink, { race, standings, sight }: Position, racer: number): void {
  const { hand, double, clumsy } = race.racers[racer]!;
  const { teams, cards } = standings;
  const teamCards = teams[racer % teams.length]!.cards;
  const teamSize = race.racers.length / teams.length;
  if (double) sink.add(INPUT.double, 1);
  if (clumsy) sink.add(INPUT.clumsy, 1);
  sink.add(INPUT.teamCards, (teamCards - hand.length) / (2 * teamSize));
  sink.add(INPUT.rivalsCards, (cards - teamCards) / (2 * (race.racers.length - teamSize)));
  INPUT.roomInHand.show(sink, race.edition.handLimit - hand.length);
  if (sight.hands) for (const card of hand) describeCard(sink, card, 1);
  else describeHiddenCards(sink, race.edition.deck, hand.length);
}

/** Each is a blend of all that it might be. */
function describeHiddenCards(sink: Sink, deck: Edition['deck'], count: number): void {
  const cards = Object.keys(deck);
  const odds = cards.map((card) => deck[card]! * lingering(card));
  const total = sum(odds);
  if (count > 0) cards.forEach((card, at) => describeCard(sink, card, (count * odds[at]!) / total));
}

/** A card that goes further than any in the original counts as more than one of the longest. */
function describeCard(sink: Sink, card: Card, copies: number): void {
  const { kind, distance } = faceOf(card);
  const first = INPUT.card[kind];
  if (kind !== 'advance' && kind !== 'setback')
    return sink.add(first + Number(distance < 0), copies);
  const known = Math.min(Math.abs(distance), LONGEST_CARD);
  sink.add(first + known - 1, (copies * Math.abs(distance)) / known);
}
