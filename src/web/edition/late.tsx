// What shows an edition needs Zod, so it loads only at a table that has one, and holds up nothing.
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import type { Edition } from '../../engine/editions/editions.ts';
import type { ShownEdition } from './Shown.tsx';

type Shown = typeof import('./Shown.tsx');

/** With no edition, which is the original, it shows nothing. */
type LateProps = Omit<ShownEdition, 'edition'> & { edition: Edition | undefined };

function late(name: keyof Shown): ComponentType<LateProps> {
  const Part = lazy(async () => ({ default: (await import('./Shown.tsx'))[name] }));
  return function Late({ edition, ...props }: LateProps): ReactNode {
    return <Suspense>{edition && <Part edition={edition} {...props} />}</Suspense>;
  };
}

export const EditionBadge = late('Badge');
export const EditionSlip = late('Slip');
export const EditionOnTv = late('OnTv');
export const EditionTitle = late('Title');
