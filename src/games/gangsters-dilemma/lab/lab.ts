import type { GameLab, Named, Notes } from '../../../engine/game-lab.ts';
import type { Setup } from '../../../engine/game.ts';
import { gangstersDilemmaBox } from '../box.ts';
import { locationsOf } from '../city.ts';
import { editionOf } from '../edition/original.ts';
import type { WithEdition } from '../edition/types.ts';
import { itemsOf } from '../phrases.ts';
import type { Answer, Event, GangstersDilemma, State } from '../types.ts';
import { catalogue } from './catalogue.ts';

const ANSWERS: readonly Answer[] = ['talk', 'silent', 'bribe'];
const TRADES = ['buy', 'sell'] as const;
const LOCATIONS_A_ROW = 3;

const ANSWER_ROWS: Named[] = ANSWERS.map((id) => ({ id, name: { key: `answers.${id}` } }));

/** An edition may give a demand any id, so theirs are kept apart from the other parts'. */
const demandId = (id: string): string => `demand/${id}`;

const demandsIn = (setup: Setup): Named[] =>
  Object.entries(editionOf(setup as WithEdition).demands).map(([id, demand]) => ({
    id: demandId(id),
    name: { key: 'lab.demand', values: { items: itemsOf(demand), points: demand.points } },
  }));

function observe(_state: State, events: readonly Event[], notes: Notes): void {
  const [answers, busts] = [notes.topic('answers'), notes.topic('busts')];
  const lastAnswers = new Map<number, Answer>();
  for (const event of events) {
    if (event.type === 'demand') notes.part(demandId(event.demand), false);
    else if (event.type === 'deliver') notes.part(demandId(event.demand), true);
    else if (event.type === 'visit') notes.landing(String(event.location));
    else if (event.type === 'round') lastAnswers.clear();
    else if (event.type === 'market') {
      for (const trade of TRADES) notes.part(trade, trade === event.action);
    } else if (event.type === 'answer') {
      for (const answer of ANSWERS) {
        notes.part(answer, answer === event.answer);
        answers(answer, Number(answer === event.answer), 1);
      }
      lastAnswers.set(event.seat, event.answer!);
      busts(event.answer!, 0, 1);
    } else if (event.type === 'bust' && lastAnswers.has(event.seat)) {
      busts(lastAnswers.get(event.seat)!, 1, 0);
    }
  }
}

export const lab: GameLab<GangstersDilemma> = {
  box: gangstersDilemmaBox,
  catalogue,
  usualPlayers: () => 4,
  playsInRounds: true,

  luckOf: () => 'deck',
  // The rules have a limit of their own, and a game that reaches it has no winner.
  hasStalled: () => false,
  progress: ({ players }) => players.map(({ score }) => score),
  firstSeat: (events) => events.find((event) => event.type === 'cop')!.seat,

  parts: (setup) => [
    ...demandsIn(setup).map((demand) => ({ ...demand, group: 'demands' })),
    ...ANSWER_ROWS.map((answer) => ({ ...answer, group: 'choices' })),
    ...TRADES.map((id) => ({ id, name: { key: `lab.trades.${id}` }, group: 'choices' })),
  ],
  spots: ({ options }) =>
    locationsOf(options).map((location, at) => ({
      id: String(location),
      name: { key: `locations.${location}.name` },
      column: at % LOCATIONS_A_ROW,
      row: at < LOCATIONS_A_ROW ? 1 : 0,
    })),
  topics: () => [
    { id: 'answers', question: 'fun', rows: ANSWER_ROWS },
    { id: 'busts', question: 'fair', rows: ANSWER_ROWS },
  ],
  observe,
};
