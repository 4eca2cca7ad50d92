/** A small child's second tap, or a late one, comes within this time. */
const REST_MILLISECONDS = 1100;
const FINGER_PIXELS = 16;

/** A place where a tap may yet land that was meant for an earlier screen. */
interface Zone extends Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'> {
  readonly at: number;
}

let zones: Zone[] = [];
let finger: Zone | null = null;

const overlap = (a: Omit<Zone, 'at'>, b: Omit<Zone, 'at'>): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function liveZones(): Zone[] {
  zones = zones.filter(({ at }) => performance.now() - at < REST_MILLISECONDS);
  return zones;
}

/** Call it before buttons go that nobody has pressed: someone's finger may be on its way to one. */
export function noteVanishing(): void {
  for (const button of document.querySelectorAll('[data-play]:not(:disabled)')) {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    liveZones().push({ left, top, right, bottom, at: performance.now() });
  }
}

export const wasJustTouched = (): boolean => finger !== null && liveZones().includes(finger);

/** Whether the latest touch only repeats one that was made on the same spot before the screen changed. */
export function isEcho(changedAt: number): boolean {
  const touch = finger;
  const isEarlier = (zone: Zone) =>
    touch && zone !== touch && touch.at - zone.at < REST_MILLISECONDS && overlap(zone, touch);
  return zones.some((zone) => zone.at < changedAt && isEarlier(zone));
}

/** A tap belongs to the screen that she saw: a button that appears where a stray tap may land rests for a moment. */
export function guardTaps(): void {
  const resting = new Map<Node, ReturnType<typeof setTimeout>>();

  function setResting(button: HTMLButtonElement, isResting: boolean): void {
    button.disabled = isResting;
    button.toggleAttribute('data-resting', isResting);
    resting.delete(button);
  }

  function rest(button: HTMLButtonElement): void {
    const box = button.getBoundingClientRect();
    const latest = Math.max(...liveZones().flatMap((zone) => (overlap(zone, box) ? zone.at : [])));
    setResting(button, Number.isFinite(latest));
    if (!button.disabled) return;
    // A secret waits until the drumming has stopped; anything else must not keep a child who taps and taps from playing.
    function wake(): void {
      if (button.dataset.play === 'reveal') rest(button);
      else setResting(button, false);
      // The focus that it lost by resting comes back.
      if (document.hasFocus() && document.activeElement?.contains(button)) button.focus({ preventScroll: true });
      watcher.takeRecords();
    }
    resting.set(button, setTimeout(wake, latest + REST_MILLISECONDS - performance.now()));
  }

  const watcher = new MutationObserver((changes) => {
    for (const { type, target } of changes) {
      // The screen has set this button's state itself, and has the last word.
      if (type !== 'attributes' || !resting.has(target) || !(target instanceof HTMLButtonElement)) continue;
      clearTimeout(resting.get(target));
      resting.delete(target);
      target.removeAttribute('data-resting');
    }
    const added = changes.flatMap(({ addedNodes }) => Array.from(addedNodes));
    if (added.length === 0 || liveZones().length === 0) return;
    for (const button of document.querySelectorAll<HTMLButtonElement>('.screen button:not(:disabled)'))
      if (added.some((node) => node.contains(button))) rest(button);
    watcher.takeRecords();
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });

  function onPointer({ clientX: x, clientY: y }: PointerEvent): void {
    const reach = FINGER_PIXELS;
    finger = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach, at: performance.now() };
    liveZones().push(finger);
  }
  addEventListener('pointerdown', onPointer, true);
  // A slow tap counts from its end.
  addEventListener('pointerup', () => finger && zones.push({ ...finger, at: performance.now() }), true);

  // A key that is held down must not press the next button too.
  const isOnward = ({ target }: Event) => target instanceof Element && target.closest('[data-play]') !== null;
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && isOnward(event) && event.preventDefault(),
    true,
  );
}
