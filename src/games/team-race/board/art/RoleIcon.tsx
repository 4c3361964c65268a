import type { ReactNode } from 'react';

const BOLT = 'M15.5 1 3.5 14H10L8.5 23l12-13.5H14z';
const HEART =
  'M12 22C5 17 1.5 13 1.5 8.5 1.5 2.5 9 .5 12 6c3-5.5 10.5-3.5 10.5 2.5C22.5 13 19 17 12 22z';
const CONE = 'M10 1.5h4L16.3 9H7.7zM6.9 11.5h10.2L19.4 19H23v3.5H1V19h3.6z';
const STAR = 'm12 1 3.6 6.9 7.7 1.3-5.5 5.6 1.2 7.7-7-3.5-7 3.5 1.2-7.7L.7 9.2l7.7-1.3z';

const OUTLINES = { core: BOLT, support: HEART, control: CONE, fun: STAR };

export function RoleIcon({ role }: { role: keyof typeof OUTLINES }): ReactNode {
  return (
    <svg className="tr-role-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={OUTLINES[role]} fill="currentColor" />
    </svg>
  );
}
