// Every field that one viewer may be sent, built apart from the server's own views.
import { createHash } from 'node:crypto';
import { difference } from './difference.js';

const seatsWhere = ({ seats }, isWanted) =>
  seats.flatMap((seat, index) => (isWanted(seat) ? index + 1 : []));

export function sealOf({ secret, past }) {
  const sealed = past ? `${secret}:${past.moves.length}` : secret;
  return createHash('sha256').update(sealed).digest('hex');
}

function tallyAt({ over, winners, seats, opening }, name) {
  if (!over || opening.past) return [];
  const people = seats.flatMap(({ guest }, index) => {
    const won = Number(winners.includes(index + 1));
    return guest ? { name: guest.name, bot: false, you: guest.name === name, played: 1, won } : [];
  });
  const won = Number(winners.length > 0 && people.every((line) => !line.won));
  const bots = { name: '', bot: true, you: false, played: 1, won };
  return people.length < seats.length ? [...people, bots] : people;
}

/** `guest` is `{ name, settings }`, and is absent for a spectator. */
export class Sight {
  constructor({ id, box, moments }, guest) {
    const { lobby } = moments[0].opening;
    Object.assign(this, { id, box, game: box.game, moments, lobby, name: guest?.name });
    const choices = Object.entries((lobby.standing && box.standing?.settings) || {});
    const defaults = Object.fromEntries(choices.map(([name, values]) => [name, values[0]]));
    // Settings are no part of the log, so a message may show them as before or after a change.
    this.settings = choices.length > 0 ? [defaults, { ...defaults, ...guest?.settings }] : [];
  }

  seatAt(moment) {
    return seatsWhere(moment, (seat) => this.name && seat?.guest?.name === this.name)[0] ?? null;
  }

  snapshot(moment) {
    const { opening, match } = moment;
    return {
      id: this.id,
      game: this.game.id,
      options: this.lobby.setup.options,
      started: Boolean(match),
      dice: { hash: sealOf(opening), added: seatsWhere(moment, (seat) => seat?.randomness) },
      past: opening.past?.moves.length,
      present: this.presence(moment),
      standing: this.ownSettings(moment),
      ...this.company(moment),
      ...this.#position(moment),
    };
  }

  history(moment) {
    return this.moments.slice(0, moment.version).flatMap((earlier) => this.#events(earlier));
  }

  step(moment) {
    const { seat = null, by } = moment.entry;
    const isByBot = by === 'bot' || undefined;
    return { ...this.#position(moment), seat, isByBot, events: this.#events(moment) };
  }

  /** It names the moves, so only a game that hides nothing may have it. */
  moved(moment) {
    if (!this.game.hidesNothing) return undefined;
    const { version, moves, answered, asked, entry } = moment;
    const [prompt, isByBot] = [(answered[asked[0]] ?? 0) + 1, entry.by === 'bot' || undefined];
    return { version, moves, prompt, isByBot, msLeft: this.#clocks(moment) };
  }

  presence(moment) {
    const people = seatsWhere(moment, (seat) => seat?.guest);
    return (seats) => Array.isArray(seats) && seats.every((seat) => people.includes(seat));
  }

  ownSettings(moment) {
    if (!this.seatAt(moment) || this.settings.length === 0) return undefined;
    return (got) => this.settings.some((settings) => !difference(got, settings));
  }

  prompts(moment) {
    const seat = this.seatAt(moment);
    if (!moment.asked.includes(seat) || moment.away[seat]) return [];
    const [id, legal] = [(moment.answered[seat] ?? 0) + 1, moment.match.legal(seat)];
    const isHintAt = (got, settings) => {
      const when = settings && this.standingAnswer(moment, settings)?.when;
      return !difference(got, when && { when, ms: when === 'now' ? undefined : Number.isFinite });
    };
    const [before, after] = this.settings;
    return [{ seat, id, legal, standing: (got) => isHintAt(got, before) || isHintAt(got, after) }];
  }

  standingAnswer(moment, settings) {
    const [seat, { match }] = [this.seatAt(moment), moment];
    const isAlone = seatsWhere(moment, (other) => other.guest).length === 1;
    const legal = this.game.legal(match.state, seat);
    return this.box.standing.answer({ seat, legal, view: match.view(seat), settings, isAlone });
  }

  company(moment) {
    return {
      seats: moment.seats.map((seat, index) => seat && this.#seat(moment, seat, index)),
      clock: this.lobby.clock ?? null,
      notices: moment.notices,
      tally: tallyAt(moment, this.name),
      starter: null,
      ...{ latecomers: [], abandoning: [], rematch: null, nextGame: null },
      ...{ startsItself: false, hints: false, paused: false },
    };
  }

  #seat(moment, { guest, bot }, index) {
    const teams = this.game.teams?.(this.lobby.setup.options);
    return {
      name: guest?.name ?? bot,
      bot: !guest,
      host: guest?.name === moment.host,
      you: this.seatAt(moment) === index + 1,
      pawn: moment.chairs[index] % (teams ?? Infinity),
      team: teams && (index % teams) + 1,
      absence: moment.away[index + 1],
      botMoves: moment.over ? moment.botMoves[index + 1] : undefined,
    };
  }

  #position(moment) {
    const { version, over, winners, asked, match } = moment;
    const view = match?.view(this.seatAt(moment)) ?? null;
    const [msLeft, prompts] = [this.#clocks(moment), this.prompts(moment)];
    return { version, over, winners, waitingFor: asked, msLeft, view, prompts };
  }

  #clocks({ asked, seats }) {
    if (!this.lobby.clock) return undefined;
    const timed = asked.filter((seat) => seats[seat - 1].guest);
    return Object.fromEntries(timed.map((seat) => [seat, Number.isInteger]));
  }

  #events(moment) {
    const seat = this.seatAt(moment);
    const seen = moment.events.map((event) => this.game.seen(event, seat));
    return seen.filter((event) => event !== undefined);
  }
}
