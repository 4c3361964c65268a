// Plays a planning or interrogation step over and over, with a mixer for every secret choice in it.
// It reads no choice that is still secret, not even the viewer's own.
import type { Net } from '../../../../bots/net.ts';
import { seatsOf, type Seat } from '../../../../engine/game.ts';
import { ANSWERS, answersOpenTo, rooms } from '../../interrogation.ts';
import { plansFor } from '../../planning.ts';
import type { Plan, View } from '../../types.ts';
import { bit, has, setOf } from './bits.ts';
import { Mixer, type Habit } from './mixer.ts';
import { Night, SPAN, type Choices } from './night.ts';

/** By seat, for the step at hand. */
export type Habits = readonly (Habit | undefined)[];

const TALK = ANSWERS.indexOf('talk');
const BRIBE = ANSWERS.indexOf('bribe');

// Multiples of these roots cover the joint choices more evenly than random draws would.
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53].map(Math.sqrt);

function drawFor(trial: number, stream: number): number {
  const turns = trial * STRIDES[stream]!;
  return turns - Math.floor(turns);
}

export class Rehearsal {
  readonly night: Night;
  /** The seats with a choice in this step, made or not. */
  readonly choosers: readonly Seat[];
  private readonly view: View;
  private readonly habits: Habits;
  private readonly isPlanning: boolean;
  /** By seat: its legal plans, each a gangster's location or the cop's set of them. */
  private readonly plans: readonly (readonly number[])[];
  private readonly planners: readonly Mixer[];
  /** By the set of suspects, and seat. */
  private readonly suspects: (Mixer | undefined)[];
  private readonly choices: Choices;
  private trial = 0;

  constructor(net: Net, view: View, habits: Habits = []) {
    const seats = seatsOf(view.players.length);
    const encode = (plan: Plan): number => (plan.length > 1 ? setOf(plan) : plan[0]!);
    const none = (): number[] => new Array<number>(SPAN).fill(0);
    this.night = new Night(net, view);
    this.view = view;
    this.habits = habits;
    this.isPlanning = view.phase === 'plan';
    this.choosers = this.isPlanning ? seats : rooms(view).flatMap((room) => room.seats);
    this.plans = seats.map((seat) =>
      this.isPlanning
        ? plansFor(view, seat).map(({ plan }) => encode(plan))
        : [encode(view.plans[seat - 1] as Plan)],
    );
    this.planners = this.plans.map(
      ({ length }, at) => new Mixer(length, this.isPlanning ? habits[at] : undefined),
    );
    this.suspects = new Array<Mixer | undefined>(bit(seats.length + 1) * SPAN);
    this.choices = { visits: none(), crowds: none(), patrols: 0, talkers: 0, bribers: 0 };
    this.begin(0);
  }

  /** The mixer for the seat's choice in this step. */
  mixerOf(seat: Seat): Mixer {
    return this.isPlanning ? this.planners[seat - 1]! : this.suspect(seat);
  }

  /** Draws everyone's plan for this trial. */
  begin(trial: number): void {
    this.trial = trial;
    for (let seat = 1; seat <= this.planners.length; seat++) this.drawPlan(seat);
  }

  /** Each seat's chance of winning after this trial, in an array that the next call reuses. */
  outcome(): readonly number[] {
    this.question();
    return this.night.play(this.choices);
  }

  /** Fills the seat's mixer with what each of its moves would bring. That ends the trial. */
  weigh(seat: Seat): Mixer {
    return this.isPlanning ? this.weighPlans(seat) : this.weighAnswers(seat);
  }

  /** The seats learn in turn. A plan is only as good as the answers after it, so those learn too. */
  learn(trial: number): void {
    this.trial = trial;
    for (const seat of this.choosers) {
      if (this.isPlanning) {
        this.weighPlans(seat).learn(trial);
        this.drawPlan(seat);
      }
      if (this.hasCompany(seat)) this.weighAnswers(seat).learn(trial);
    }
  }

  settle(): void {
    for (const mixer of this.planners) mixer.settle();
    this.suspects.forEach((mixer) => mixer?.settle());
  }

  private weighPlans(seat: Seat): Mixer {
    const mixer = this.planners[seat - 1]!;
    for (let move = 0; move < mixer.payoffs.length; move++) {
      this.plan(seat, move);
      mixer.payoffs[move] = this.outcome()[seat - 1]!;
    }
    return mixer;
  }

  private weighAnswers(seat: Seat): Mixer {
    const { choices } = this;
    const { patrols } = choices;
    const mixer = this.suspect(seat);
    // Gangsters who meet learn their answers even if no cop came, or the cop would misjudge coming.
    choices.patrols |= bit(choices.visits[seat]!);
    this.question();
    for (let move = 0; move < mixer.payoffs.length; move++) {
      this.answer(seat, move);
      mixer.payoffs[move] = this.night.play(choices)[seat - 1]!;
    }
    choices.patrols = patrols;
    return mixer;
  }

  private drawPlan(seat: Seat): void {
    this.plan(seat, this.planners[seat - 1]!.pick(drawFor(this.trial, seat - 1)));
  }

  private plan(seat: Seat, move: number): void {
    const { choices } = this;
    const plan = this.plans[seat - 1]![move]!;
    if (seat === this.view.cop) {
      choices.patrols = plan;
    } else {
      choices.crowds[choices.visits[seat]!]! &= ~bit(seat);
      choices.crowds[plan]! |= bit(seat);
      choices.visits[seat] = plan;
    }
  }

  private question(): void {
    const { patrols, visits } = this.choices;
    for (let seat = 1; seat <= this.planners.length; seat++) {
      if (!has(patrols, visits[seat]!) || !this.hasCompany(seat)) continue;
      this.answer(seat, this.suspect(seat).pick(drawFor(this.trial, SPAN + seat - 1)));
    }
  }

  private answer(seat: Seat, move: number): void {
    const { choices } = this;
    choices.talkers = (choices.talkers & ~bit(seat)) | (move === TALK ? bit(seat) : 0);
    choices.bribers = (choices.bribers & ~bit(seat)) | (move === BRIBE ? bit(seat) : 0);
  }

  private hasCompany(seat: Seat): boolean {
    const { visits, crowds } = this.choices;
    return seat !== this.view.cop && crowds[visits[seat]!] !== bit(seat);
  }

  private suspect(seat: Seat): Mixer {
    const { visits, crowds } = this.choices;
    return (this.suspects[crowds[visits[seat]!]! * SPAN + seat] ??= new Mixer(
      answersOpenTo(this.view, seat).length,
      this.isPlanning ? undefined : this.habits[seat - 1],
    ));
  }
}
