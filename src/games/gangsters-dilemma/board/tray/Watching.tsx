import type { ReactNode } from 'react';
import { say, type Phrase } from '../../../../engine/language.ts';
import { narrate } from '../../narrate.ts';
import { asked } from '../../round.ts';
import { bustOf, isSecret } from '../night.ts';
import { explainBust } from '../report.ts';
import type { CityScene } from '../scene.ts';
import { useWords } from '../use-words.ts';
import { Cards } from './Cards.tsx';

/** The tray while the viewer has nothing to decide: the cards, and what is going on. */
export function Watching({ scene }: { scene: CityScene }): ReactNode {
  const t = useWords();
  const bust = bustOf(scene.night, scene.me?.seat);
  const isMyBust = bust && scene.beat?.event === bust;
  return (
    <>
      {bust ? (
        <div className="gd-verdict">
          <h2>{t('verdict.title')}</h2>
          <p>{say(t, explainBust(bust, scene.names))}</p>
        </div>
      ) : (
        scene.night.length > 0 && <Cards scene={scene} />
      )}
      {!isMyBust && <p className="gd-caption">{say(t, captionFor(scene))}</p>}
    </>
  );
}

function captionFor({ view, beat, names, me }: CityScene): Phrase {
  const line = beat && !(me && isSecret(beat.event)) && narrate(beat.event, names);
  if (line) return line;

  const others = asked(view)
    .filter((seat) => seat !== me?.seat || !me.isOnThisDevice)
    .map((seat) => names[seat - 1]!);
  if (others.length === 0) return { key: 'waiting.nobody' };
  return { key: `waiting.${view.phase}`, values: { names: others } };
}
