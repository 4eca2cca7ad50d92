import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const FOCUSABLE = 'button:not(:disabled):not([tabindex="-1"]), select, input, a[href]';

/** Tells the styles whether a keyboard is in use. Until a key is pressed it is not. */
export function watchInput(): void {
  const note = (input: string) => () => (document.documentElement.dataset.input = input);
  addEventListener('pointerdown', note('touch'), true);
  addEventListener('keydown', note('keys'), true);
  // A Tab that brings the focus in from a host page was pressed there, and only let go here.
  addEventListener('keyup', note('keys'), true);
  note('touch')();
}

/**
 * After each drawing, catches the focus if its button has gone, and hands it to the first one in the box. It never
 * takes the focus from a host page.
 */
export function useKeptFocus<T extends HTMLElement>(preferred = FOCUSABLE): RefObject<T | null> {
  const box = useRef<T>(null);
  useLayoutEffect(() => {
    const active = document.activeElement;
    const isLost = !active || active === document.body || active === box.current || active.matches(':disabled');
    if (!isLost || !document.hasFocus()) return;
    (box.current?.querySelector<HTMLElement>(preferred) ?? box.current)?.focus({ preventScroll: true });
  });
  return box;
}
