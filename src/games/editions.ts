// Reading an edition takes Zod, which a browser loads only when someone brings or makes one.
import type { Editions } from '../engine/editions/editions.ts';
import { findName } from '../engine/names.ts';

const LOADERS: Readonly<Record<string, () => Promise<{ editions: Editions }>>> = {
  'cant-stop': () => import('./cant-stop/edition/editions.ts'),
  'gangsters-dilemma': () => import('./gangsters-dilemma/edition/editions.ts'),
  'team-race': () => import('./team-race/edition/editions.ts'),
};

export async function loadEditions(id: string): Promise<Editions> {
  const load = LOADERS[findName('game', id, Object.keys(LOADERS))]!;
  await import('../engine/without-eval.ts');
  return (await load()).editions;
}
