/** Less than this is a tap that slipped, which `finger-taps.ts` takes. */
const DRAG_PIXELS = 25;

/**
 * Lets a token be dragged from the tray to the board, which presses its button.
 * A hand is secret and a scene is told no secret, so this one drag is the page's and not Phaser's.
 */
export const acceptTokenDrags = (board: HTMLElement): (() => void) =>
  acceptDrags((_, { clientX, clientY }) => board.contains(document.elementFromPoint(clientX, clientY)));

const FLIGHT_MILLISECONDS = 300;

/** Where the board is on another screen, a token that is thrown upwards flies off towards it. */
export const acceptTokenFlicks = (): (() => void) =>
  acceptDrags((from, to, token) => {
    if (from.clientY - to.clientY <= DRAG_PIXELS) return false;
    const flying = document.body.appendChild(token.cloneNode(true) as SVGElement);
    flying.classList.add('flicked-token');
    // Measuring it fixes where its flight begins.
    flying.style.top = `${-flying.getBoundingClientRect().height}px`;
    setTimeout(() => flying.remove(), FLIGHT_MILLISECONDS);
    return true;
  });

function acceptDrags(lands: (from: PointerEvent, to: PointerEvent, token: SVGElement) => boolean): () => void {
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

  function onUp(to: PointerEvent): void {
    const { type, pointerId, clientX, clientY } = to;
    if (drag?.from.pointerId !== pointerId) return;
    const { from, button, copy } = drag;
    drag = null;
    copy?.remove();
    if (copy && type === 'pointerup' && lands(from, to, copy))
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, clientX, clientY }));
  }

  const listeners = Object.entries({ pointerdown: onDown, pointermove: onMove, pointerup: onUp, pointercancel: onUp });
  for (const [type, listener] of listeners) addEventListener(type, listener as EventListener);
  return () => {
    drag?.copy?.remove();
    for (const [type, listener] of listeners) removeEventListener(type, listener as EventListener);
  };
}
