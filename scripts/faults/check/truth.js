// What a table was at each version, from its stored log and the rules. It uses no code of a server.
import { Match } from '../../../dist/engine/match.js';

const NOTICES_KEPT = 20;

/** The people, in seat order, for whom no bot plays. */
const playing = ({ seats, away }) =>
  seats.flatMap((seat, index) => (seat?.guest && !away[index + 1] ? seat.guest.name : []));

function afterComingOrGoing(before, { type, seats, why }) {
  const { version, host } = before;
  const away = { ...before.away, ...Object.fromEntries(seats.map((seat) => [seat, why])) };
  const present = playing({ ...before, away });
  const heir = present.includes(host) ? host : (present[0] ?? host);
  const notices = [
    ...before.notices,
    ...seats.map((seat) => ({ type: why ?? type, name: nameAt(before, seat), host, version })),
    ...(heir === host ? [] : [{ type: 'new-host', name: heir, host: heir, version }]),
  ];
  return { ...before, away, host: heir, notices: notices.slice(-NOTICES_KEPT) };
}

const counted = (counts, seat) => ({ ...counts, [seat]: (counts[seat] ?? 0) + 1 });

function afterPlaying(before, match, moves) {
  const events = moves.flatMap((move) => match.play(move));
  return { ...before, match, moves, events, asked: match.asked(), ...match.result() };
}

function after({ game }, before, entry) {
  switch (entry.type) {
    case 'lobby': {
      const { chairs, host } = entry.lobby;
      const hostName = chairs.find((chair) => chair?.guest?.id === host).guest.name;
      return { ...before, seats: chairs, chairs: [...chairs.keys()], host: hostName };
    }
    case 'start': {
      const seats = entry.order.map((chair) => before.seats[chair]);
      const { lobby, past } = before.opening;
      const moves = [...(past?.moves ?? []), ...entry.chance];
      const seated = { ...before, seats, chairs: entry.order };
      return afterPlaying(seated, Match.start(game, lobby.setup), moves);
    }
    case 'move': {
      const { seat, move, chance, by } = entry;
      const answered = counted(before.answered, seat);
      const isStandIn = by === 'bot' && before.away[seat];
      const botMoves = isStandIn ? counted(before.botMoves, seat) : before.botMoves;
      const moves = [`${seat}: ${move}`, ...chance];
      return afterPlaying({ ...before, answered, botMoves }, before.match.clone(), moves);
    }
    case 'away':
    case 'back':
      return afterComingOrGoing(before, entry);
    default:
      throw new Error(`Nobody asked for an entry of the type "${entry.type}".`);
  }
}

export const nameAt = ({ seats }, seat) => seats[seat - 1].guest?.name ?? seats[seat - 1].bot;

/** One moment for each row: version 1 is at index 0. It throws if the log does not replay. */
export function replayLog(box, log) {
  let moment = {
    opening: JSON.parse(log[0].entry),
    ...{ over: false, winners: [], asked: [], notices: [], away: {}, answered: {}, botMoves: {} },
  };
  return log.map(({ sequence, entry: text }, index) => {
    const version = index + 1;
    try {
      if (sequence !== version) throw new Error('It is missing.');
      const entry = JSON.parse(text);
      return (moment = after(box, { ...moment, version, entry, moves: [], events: [] }, entry));
    } catch (cause) {
      throw new Error(`Entry ${version}: ${cause.message}`, { cause });
    }
  });
}
