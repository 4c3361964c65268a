import { Preference } from '../ui/preference.ts';
import { pace, speed } from '../ui/speed.ts';
import { shortcuts } from '../ui/use-hotkeys.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const theme = new Preference<(typeof THEMES)[number]>('theme', 'auto', THEMES);

/** Keeps the style sheets in step with the preferences. */
export function followAppearance(): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = theme.get();
    document.documentElement.dataset.shortcuts = shortcuts.get();
    document.documentElement.style.setProperty('--pace', String(pace()));
  };
  theme.subscribe(apply);
  speed.subscribe(apply);
  shortcuts.subscribe(apply);
  apply();
}
