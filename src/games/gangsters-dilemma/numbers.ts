// The numbers that no edition changes.
export const MAX_ROUNDS = 200;
export const FACE_UP_DEMANDS = 3;

export const PLAYER_STARTING_CASH = 1;
export const LOCATION_STARTING_CASH = 2;
/** What a location that is no market gains each round. */
export const TAKINGS = 1;
