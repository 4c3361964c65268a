// There is a net for each size of table and length of game. The variants share it.
import type { Net } from '../../../../bots/net.ts';
import { unpackNet, type Weights } from '../../../../bots/weights.ts';
import type { Options } from '../../types.ts';

export const netNameFor = (players: number, { columnsToWin }: Options): string =>
  `seats-${players}-columns-${columnsToWin}`;

export async function loadNet(players: number, options: Options): Promise<Net> {
  const name = netNameFor(players, options);
  const { weights } = (await import(`../weights/${name}.weights.ts`)) as { weights: Weights };
  return unpackNet(weights);
}
