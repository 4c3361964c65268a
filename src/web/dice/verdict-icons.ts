import type { IconName } from '../../ui/Icon.tsx';
import type { Audit } from './audit.ts';

export const VERDICT_ICONS: Record<Audit['verdict'], IconName> = {
  holds: 'shield',
  unsure: 'warning',
  fails: 'warning',
  none: 'die',
};
