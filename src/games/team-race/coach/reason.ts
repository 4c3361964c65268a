// Why a move is right, from what its chain does. It has only the seat's view, so it tells no secret.
import type { Decision } from '../../../engine/bot.ts';
import type { Advised } from '../../../engine/coach.ts';
import type { Phrase } from '../../../engine/language.ts';
import { isEveryoneMoves } from '../cards.ts';
import { forecast, imagine, settle, type Forecast } from '../forecast.ts';
import { abilityTitle, cardName, counted } from '../phrases.ts';
import { teamRace } from '../rules.ts';
import { actionsOpenTo } from '../stack/actions.ts';
import { FACES } from '../stack/turn.ts';
import type { Move, TeamRace } from '../types.ts';
import { clone } from '../view.ts';
import { aftermathOf, cardsDrawn } from './aftermath.ts';
import { meritFor, meritForTeam, savingBeside, savingIn } from './merits.ts';
import { Scene } from './scene.ts';

/** A piece this many squares behind its team's leader is unlikely to be the one that finishes. */
const FAR_BEHIND = 12;

export function reasonFor(
  decision: Decision<TeamRace>,
  { move, chances }: Advised<TeamRace>,
  names: readonly string[],
): Phrase {
  const { seat, legal } = decision;
  const scene = new Scene(decision.view(), seat, names);
  const chance = chances[legal.indexOf(move)]!;
  const bestChance = { key: 'coach.reason.chance', values: { percent: Math.round(100 * chance) } };
  if (move.verb === 'pick') return bestChance;

  const chain = aftermathOf(decision, move);
  if (move.verb === 'roll') return forRolling(scene, chain, legal);
  const win = chance === 1 ? forWinning(scene, chain) : undefined;
  if (win) return win;
  const reason = move.verb === 'pass' ? forPassing(scene, chain) : forActing(scene, chain, move);
  return reason ?? forMakingRoom(scene, chain) ?? bestChance;
}

function forWinning(scene: Scene, { race, events }: Forecast): Phrase | undefined {
  const { seat, question } = scene;
  if (scene.isWon(race)) return { key: 'coach.reason.wins' };
  if (question.type !== 'actions' || question.left < 2) return undefined;
  const known = scene.view.racers[seat - 1]!.hand!;
  const hasDrawn = cardsDrawn(events, (drawer) => drawer === seat) > 0;
  const finisher = actionsOpenTo(race, seat, 1).find(
    (next) =>
      next.verb === 'play' &&
      (!hasDrawn || known.includes(next.name!)) &&
      scene.isWon(forecast(race, seat, next).race),
  );
  return finisher && { key: 'coach.reason.winsWith', values: { card: cardName(finisher.name!) } };
}

function forRolling(scene: Scene, { race }: Forecast, legal: readonly Move[]): Phrase {
  const faces = FACES.filter((face) => {
    const rolled = clone(race);
    teamRace.resolve(rolled, face, []);
    return scene.isWon(settle({ race: rolled, events: [] }).race);
  }).map(String);
  if (faces.length === FACES.length) return { key: 'coach.reason.anyRollWins' };
  if (faces.length > 0) return { key: 'coach.reason.rollWins', values: { faces } };
  const spendsCards = legal.some(({ verb, cards }) => verb === 'play' || cards);
  if (spendsCards) return { key: 'coach.reason.keepCards' };
  return { key: 'coach.reason.notWorth', values: { what: abilityTitle(legal[0]!.name!) } };
}

function forPassing(scene: Scene, chain: Forecast): Phrase {
  const { question, subject } = scene;
  if (question.type === 'clumsy') return { key: 'coach.reason.skip' };
  const merit = meritFor(scene, chain, subject);
  if (question.type === 'trigger' && question.moment !== 'cover') {
    if (question.moment === 'followUp') return { key: 'coach.reason.keepGift' };
    // At these moments something good happens if the ability holds back.
    const hasUsual = ['resolving', 'drawing', 'roll'].includes(question.moment);
    return (hasUsual && merit) || { key: 'coach.reason.noUse' };
  }
  if (!scene.isOurs(subject)) return { key: 'coach.reason.notOurs' };
  if (merit) return merit;

  const loss = -scene.gainOf(subject, chain.race);
  const values = { who: scene.who(subject), squares: counted('squares', loss) };
  if (loss === 0) return { key: 'coach.reason.harmless', values };
  const isFarBehind = scene.lagOf(subject) >= FAR_BEHIND;
  return { key: isFarBehind ? 'coach.reason.farBehind' : 'coach.reason.harderBlow', values };
}

function forActing(scene: Scene, chain: Forecast, move: Move): Phrase | undefined {
  if (chain.race.stack.at(-1)?.type === 'die') return { key: 'coach.reason.moreDice' };
  if (move.verb === 'play' && isEveryoneMoves(move.name!)) return meritForTeam(scene, chain);
  if (move.mode === 'no-resolve') {
    const resolved = forecast(imagine(scene.view), scene.seat, { ...move, mode: 'resolve' });
    const saving = savingBeside(scene, chain.race, resolved.race);
    if (saving) return saving;
  }
  // Some abilities ask for their target in a second question.
  const targets = chain.events.flatMap((event) =>
    event.type === 'move' && event.by === scene.seat && event.seat !== scene.seat ? event.seat : [],
  );
  const subjects = [move.target ?? targets[0] ?? scene.subject, scene.seat];
  return (
    savingIn(scene, chain) ?? subjects.map((seat) => meritFor(scene, chain, seat)).find(Boolean)
  );
}

function forMakingRoom({ view, seat }: Scene, { race }: Forecast): Phrase | undefined {
  const { handLimit } = view.edition;
  const wasFull = view.racers[seat - 1]!.cards === handLimit;
  const hasRoom = race.racers[seat - 1]!.hand.length < handLimit;
  return wasFull && hasRoom ? { key: 'coach.reason.makesRoom' } : undefined;
}
