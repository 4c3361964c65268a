export const MAX_BODY_BYTES = 16 * 1024;
/** For a request that may carry an edition. Team Race's original takes under 5 KiB. */
export const MAX_SETUP_BYTES = 64 * 1024;
/** For a request that carries a game's past. */
export const MAX_POSITION_BYTES = 256 * 1024;
export const MAX_SOCKET_MESSAGE_BYTES = 4 * 1024;
export const MAX_SOCKET_MESSAGES_A_SECOND = 100;

/** The longest move, and the longest name of a game, a bot, an option or its value. */
export const MAX_WORD_LENGTH = 200;

/** For each address, on each route that stores something other than a move. */
export const WRITES_A_MINUTE = 1200;

/** For each address. */
export const PRINTS_A_MINUTE = 12;
/** For the whole server: the PDF being made, and those that wait. */
export const MAX_PRINTS_IN_HAND = 4;
