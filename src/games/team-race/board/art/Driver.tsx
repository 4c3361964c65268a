import type { ReactNode } from 'react';
import { MascotArt, type MascotProps } from './Mascot.tsx';
import { Kart } from './props.tsx';

/** A character in a kart, which is painted `--kart`. */
export function Driver(props: MascotProps): ReactNode {
  return (
    <svg className="tr-driver" viewBox="-52 -87 100 93" aria-hidden>
      <Kart colour="var(--kart)">
        <MascotArt {...props} />
      </Kart>
    </svg>
  );
}
