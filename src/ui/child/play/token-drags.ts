/** Less than this is a tap that slipped, which `finger-taps.ts` takes. */
const DRAG_PIXELS = 25;

/**
 * Lets a token be dragged from the tray to the board, which presses its button.
 * A hand is secret and a scene is told no secret, so this one drag is the page's and not Phaser's.
 */
export function acceptTokenDrags(board: HTMLElement): () => void {
  let drag: { from: PointerEvent; button: HTMLElement; copy: SVGElement | null } | null = null;

  function onDown(event: PointerEvent): void {
    const button = event.target instanceof Element && event.target.closest<HTMLElement>('[data-play=token]:enabled');
    if (!button) return;
    drag?.copy?.remove();
    drag = { from: event, button, copy: null };
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (drag?.from.pointerId !== pointerId) return;
    const picture = drag.button.querySelector('svg');
    if (!drag.copy && picture && Math.hypot(clientX - drag.from.clientX, clientY - drag.from.clientY) > DRAG_PIXELS) {
      drag.copy = document.body.appendChild(picture.cloneNode(true) as SVGElement);
      drag.copy.setAttribute('class', 'dragged-token');
    }
    if (drag.copy) Object.assign(drag.copy.style, { left: `${clientX}px`, top: `${clientY}px` });
  }

  function onUp({ type, pointerId, clientX, clientY }: PointerEvent): void {
    if (drag?.from.pointerId !== pointerId) return;
    const { button, copy } = drag;
    drag = null;
    copy?.remove();
    if (copy && type === 'pointerup' && board.contains(document.elementFromPoint(clientX, clientY)))
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, clientX, clientY }));
  }

  const listeners = Object.entries({ pointerdown: onDown, pointermove: onMove, pointerup: onUp, pointercancel: onUp });
  for (const [type, listener] of listeners) addEventListener(type, listener as EventListener);
  return () => {
    drag?.copy?.remove();
    for (const [type, listener] of listeners) removeEventListener(type, listener as EventListener);
  };
}
