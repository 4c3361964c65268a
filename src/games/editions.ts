// Reading an edition takes Zod, which a browser loads only when someone brings or makes one.
import type { Editions } from '../engine/editions/editions.ts';
import { partOf } from '../engine/parts.ts';

const LOADERS: Readonly<Record<string, () => Promise<{ editions: Editions }>>> = {
  'cant-stop': () => import('./cant-stop/edition/editions.ts'),
  'gangsters-dilemma': () => import('./gangsters-dilemma/edition/editions.ts'),
  'team-race': () => import('./team-race/edition/editions.ts'),
};

export const hasEditions = (id: string): boolean => Object.hasOwn(LOADERS, id);

export async function loadEditions(id: string): Promise<Editions> {
  const load = partOf(id, 'editions', LOADERS[id]);
  await import('../engine/without-eval.ts');
  return (await load()).editions;
}
