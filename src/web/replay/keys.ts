import type { KeyboardEventHandler } from 'react';
import type { Hotkeys } from '../../ui/use-hotkeys.ts';
import type { Viewing } from './viewing.ts';

export function replayKeys({ film, projector, projection }: Viewing): Hotkeys {
  const { frame, isPlaying } = projection;
  const { seek } = projector;
  return {
    space: isPlaying ? projector.pause : projector.play,
    arrowleft: () => seek(frame - 1),
    arrowright: projector.step,
    pageup: () => seek(film.turnFrom(frame, -1)),
    pagedown: () => seek(film.turnFrom(frame, 1)),
    home: () => seek(0),
    end: () => seek(film.last),
  };
}

/** These keys are a slider's own while it has the focus. They do the same, and repeat if held. */
export const onSliderKey =
  (keys: Hotkeys): KeyboardEventHandler =>
  (event) => {
    const action = keys[event.key === ' ' ? 'space' : event.key.toLowerCase()];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
