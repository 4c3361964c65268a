import type { ReactNode } from 'react';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { locationsOf, openLocations } from '../../city.ts';
import { Skyline } from '../art/Skyline.tsx';
import { NightSky } from '../art/street.tsx';
import type { Planner } from '../planner.ts';
import type { CityScene } from '../scene.ts';
import { useWords } from '../use-words.ts';
import { Place } from './Place.tsx';
import './city.css';

const PLACES_A_STREET = 3;

interface CityProps {
  scene: CityScene;
  planner: Planner;
  /** Whether an interrogation or the finale stands in front of it. */
  isCovered: boolean;
}

export function City({ scene, planner, isCovered }: CityProps): ReactNode {
  const t = useWords();
  const locations = locationsOf(scene.view.options);
  const streets = [locations.slice(0, PLACES_A_STREET), locations.slice(PLACES_A_STREET)];
  const { toggle } = planner;
  useHotkeys(
    Object.fromEntries(
      openLocations(scene.view).map((location) => [location, toggle && (() => toggle(location))]),
    ),
  );

  return (
    <section className="gd-city" aria-label={t('city.title')} inert={isCovered}>
      <h2 className="for-screen-readers">{t('city.title')}</h2>
      {streets.map((street, index) => (
        <div key={index} className="gd-street">
          {index === 0 && <NightSky />}
          <Skyline seed={index + 1} />
          {street.map((location) => (
            <Place key={location} location={location} scene={scene} planner={planner} />
          ))}
        </div>
      ))}
    </section>
  );
}
