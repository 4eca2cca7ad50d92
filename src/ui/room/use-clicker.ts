import { useLayoutEffect } from 'preact/hooks';
import { NEXT, senderOf, type PlayProps } from '../child/play/controller';

export const SOLVE = { actor: 'adult', command: { type: 'solve' } } as const;

/** A clicker is a keyboard, and its makers differ in which keys they send. */
const FORWARD = ['PageDown', 'ArrowRight', 'ArrowDown'];
const BACK = ['PageUp', 'ArrowLeft', 'ArrowUp'];
/** Its button that starts a slide show would reload the page. */
const SHOW = 'F5';

const onward = () => [...document.querySelectorAll<HTMLElement>('.screen button[data-play]:enabled')];

/** Forward goes on, or shows an open question's answer. Back picks another move, or says the last line again. */
export function useClicker(props: PlayProps): void {
  const { controller, view } = props;
  const send = senderOf(props);

  function forward(): void {
    const buttons = onward().filter((button) => button.dataset.play !== 'skip');
    if (view.room?.maySolve) send(SOLVE);
    // Forward means that nobody called, so it must not press a team's button.
    else if (view.phase === 'call') send(NEXT);
    else (buttons.find((button) => button === document.activeElement) ?? buttons[0])?.click();
  }

  function back(): void {
    const buttons = onward();
    if (view.phase !== 'choice' || buttons.length < 2) controller.sayAgain();
    else buttons[(buttons.findIndex((button) => button === document.activeElement) + 1) % buttons.length]?.focus();
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, repeat, altKey, ctrlKey, metaKey } = event;
      if (![...FORWARD, ...BACK, SHOW].includes(key) || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (repeat || !(view.result || controller.isBoardReady.peek())) return;
      if (FORWARD.includes(key)) forward();
      if (BACK.includes(key)) back();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  });
}
