import type { Bot } from '../../engine/bot.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import { findMove, Match } from '../../engine/match.ts';
import { pick, type Random } from '../../engine/random.ts';
import type { Position, Step } from '../../table/messages.ts';
import type { Opening, Sandbox, Situation } from '../../ui/sandbox.ts';

export interface TrialParts {
  readonly game: Game;
  readonly sandbox: Pick<Sandbox, 'wantsDie' | 'isFormality'>;
  /** It answers for the other seats, if the situation says so. */
  readonly bot: Bot;
  readonly random: Random;
}

/** With a broken edition the bots could play on for ever, without a turn for the person. */
const MOST_ANSWERS = 1000;

/** All that undoing a move brings back. */
interface Moment {
  readonly state: unknown;
  readonly events: readonly unknown[];
  readonly dice: readonly number[];
}

/** One try at a situation, by the real rules and with every hand on show. It stands in for a table. */
export class Trial {
  /** The position as it was set up, and what followed before anyone was asked. */
  readonly start: Position;
  readonly firstSteps: readonly Step[];
  events: readonly unknown[] = [];
  /** The dice that are yet to come as they were set. */
  dice: readonly number[];
  private readonly parts: TrialParts;
  private readonly situation: Situation;
  private readonly earlier: Moment[] = [];
  private match: Match;
  private version = 0;

  constructor(parts: TrialParts, situation: Situation, { view, events, state }: Opening) {
    this.parts = parts;
    this.situation = situation;
    this.dice = situation.dice;
    this.match = new Match(parts.game, parts.game.clone(state));
    this.start = { version: 0, over: false, winners: [], waitingFor: [], prompts: [], view };
    this.firstSteps = [this.stepOf(null, [...events]), ...this.answerForOthers()];
  }

  get position(): Position {
    const { match, version } = this;
    const waitingFor = match.asked();
    const prompts = waitingFor
      .filter((seat) => !this.isBot(seat) && !this.isFormality(seat))
      .map((seat) => ({ seat, id: version, legal: match.legal(seat) }));
    const view = match.game.openView?.(match.state) ?? match.view(null);
    return { ...match.result(), version, view, waitingFor, prompts };
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  isBot = (seat: Seat): boolean => this.situation.withBots && seat !== this.situation.first;

  /** Makes a move and all that needs nobody after it. Returns nothing if it isn't legal. */
  play(seat: Seat, text: string): Step[] {
    const { game, state } = this.match;
    const move = findMove(game, game.legal(state, seat), text);
    if (move === undefined) return [];
    this.earlier.push({ state: game.clone(state), events: this.events, dice: this.dice });
    return [this.act(seat, move), ...this.answerForOthers()];
  }

  /** Takes back the last move that a person made. */
  undo(): void {
    const moment = this.earlier.pop();
    if (!moment) return;
    this.match = new Match(this.match.game, moment.state);
    this.events = moment.events;
    this.dice = moment.dice;
    this.version++;
  }

  private isFormality(seat: Seat): boolean {
    const legal = this.match.game.legal(this.match.state, seat);
    return legal.length === 1 && this.parts.sandbox.isFormality(legal[0]);
  }

  private *answerForOthers(): Generator<Step> {
    const { match } = this;
    const { bot, random } = this.parts;
    const needsNobody = (seat: Seat): boolean => this.isBot(seat) || this.isFormality(seat);
    for (let answers = 0; ; answers++) {
      const seat = match.asked().find(needsNobody);
      if (seat === undefined) return;
      if (answers === MOST_ANSWERS) throw new InputError('never-asked', 'No person is asked.');
      const legal = match.game.legal(match.state, seat);
      yield this.act(seat, bot.choose({ seat, legal, random, view: () => match.view(seat) }));
    }
  }

  private act(seat: Seat, move: unknown): Step {
    const events: unknown[] = [];
    this.match.game.act(this.match.state, seat, move, events);
    return this.stepOf(seat, events);
  }

  /** As at a table, a move comes with the chance that follows it. */
  private stepOf(seat: Seat | null, events: unknown[]): Step {
    const { match } = this;
    for (let next = match.next(); next.type === 'chance'; next = match.next()) {
      match.game.resolve(match.state, this.setDie() ?? pick(next.bag, this.parts.random), events);
    }
    this.events = [...this.events, ...events];
    this.version++;
    return { ...this.position, seat, isByBot: seat !== null && this.isBot(seat), events };
  }

  private setDie(): number | undefined {
    if (!this.parts.sandbox.wantsDie(this.match.state)) return undefined;
    const [next, ...later] = this.dice;
    this.dice = later;
    return next;
  }
}
