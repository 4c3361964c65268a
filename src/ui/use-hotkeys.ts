import { useEffectEvent, useLayoutEffect } from 'react';
import { usesFocus } from './keyboard-focus.ts';
import { Preference } from './preference.ts';

export const SHORTCUT_SETTINGS = ['on', 'off'] as const;

/** Speech input and a stray touch both type characters, so the keys that are one can be turned off. */
export const shortcuts = new Preference('shortcuts', 'on', SHORTCUT_SETTINGS);

/**
 * Keys are lower-case letters, digits or `space`, with `shift+` before a digit if it is held.
 * `h`, `p`, `?` and `arrowright` are the frame's. A board names its keys in a `KeyList` on its rules
 * page, and the key ? shows that list.
 */
export type Hotkeys = Readonly<Record<string, (() => void) | undefined>>;

function nameOf({ code, key, shiftKey }: KeyboardEvent): string {
  // What a digit's key types depends on Shift and on the layout.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit && key !== '?') return shiftKey ? `shift+${digit}` : digit;
  return key === ' ' ? 'space' : key.toLowerCase();
}

function isForSomethingElse(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector('dialog[open]')) return true;
  const isCharacter = /^\S$/u.test(event.key);
  if (isCharacter && shortcuts.get() === 'off') return true;
  if (target.matches('input[type=range]')) return !isCharacter;
  if (target.closest('input, select, textarea')) return true;
  return event.key === ' ' && usesFocus() && target.matches('button:enabled');
}

export function useHotkeys(hotkeys: Hotkeys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = hotkeys[nameOf(event)];
    if (!action || isForSomethingElse(event)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  // Before the paint, so that a key works as soon as its button shows.
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
