import type { ReactNode } from 'react';
import type { Planner } from '../planner.ts';
import type { CityScene } from '../scene.ts';
import { Delivering, Looting, Trading } from './Offers.tsx';
import { Planning } from './Planning.tsx';
import { Watching } from './Watching.tsx';
import './tray.css';

/** The viewer's decision, or else what the others are doing. */
export function Tray({ scene, planner }: { scene: CityScene; planner: Planner }): ReactNode {
  switch (scene.legal.length > 0 && scene.view.phase) {
    case 'plan':
      return <Planning scene={scene} planner={planner} />;
    case 'loot':
      return <Looting scene={scene} />;
    case 'trade':
      return <Trading scene={scene} />;
    case 'deliver':
      return <Delivering scene={scene} />;
    default:
      return <Watching scene={scene} />;
  }
}
