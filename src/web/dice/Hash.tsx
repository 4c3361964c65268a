import type { ReactNode } from 'react';
import './hash.css';

/** Enough for a group to compare screens. */
export const shortHash = (hash: string): string => hash.slice(0, 8);

export function Hash({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <dl className="hash">
      <dt className="label">{label}</dt>
      <dd>
        <code>{value}</code>
      </dd>
    </dl>
  );
}
