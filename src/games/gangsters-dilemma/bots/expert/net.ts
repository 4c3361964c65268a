import { unpackNet } from '../../../../bots/weights.ts';
import { weights } from '../weights/strength.weights.ts';

/** The shipped net. It serves every table size, and both cities. */
export const net = unpackNet(weights);
