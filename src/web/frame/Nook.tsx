import type { ReactNode } from 'react';
import { Lamp } from '../home/Lamp.tsx';
import '../home/home.css';
import './frame.css';

/** A small table under the lamp, for a page that has one thing to say. */
export function Nook({
  className,
  children,
}: {
  className: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="nook wallpaper">
      <Lamp />
      <div className="nook-table wood">
        <div className={`felt ${className}`}>{children}</div>
      </div>
    </main>
  );
}
