import { readSetup } from '../../../dist/engine/setup.js';
import { cantStop } from '../../../dist/games/cant-stop/rules.js';

const SETUP = readSetup(cantStop, { players: 2 });

/** The game that every side plays. */
export const newState = () => cantStop.setup(SETUP);
