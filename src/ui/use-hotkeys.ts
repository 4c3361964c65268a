import { useEffect, useEffectEvent } from 'react';
import { usesFocus } from './keyboard-focus.ts';

/** Keys are lower-case letters, digits or `space`, with `shift+` before them if it is held. */
export type Hotkeys = Readonly<Record<string, (() => void) | undefined>>;

function nameOf({ code, key, shiftKey }: KeyboardEvent): string {
  // What a digit's key types depends on Shift and on the layout.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) return shiftKey ? `shift+${digit}` : digit;
  return key === ' ' ? 'space' : key.toLowerCase();
}

function isForSomethingElse(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector('dialog[open]') || target.closest('input, select, textarea'))
    return true;
  return event.key === ' ' && usesFocus() && target.matches('button:enabled');
}

export function useHotkeys(hotkeys: Hotkeys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = hotkeys[nameOf(event)];
    if (!action || isForSomethingElse(event)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
