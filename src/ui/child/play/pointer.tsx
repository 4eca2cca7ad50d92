import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../../session/view';
import { Hand } from '../../kit/pictures';

export const ONWARD = '[data-play]:not(:disabled)';

/** Among answers there is no safe place to point at, unless only one is left; among moves, any will do. */
function targetIn(tray: HTMLElement, { prompt, controls }: View): Element | null {
  const answers = controls.filter(({ play, isEnabled }) => isEnabled && play !== 'count');
  if (prompt && answers.length > 1) return tray.querySelector('[data-play="count"]');
  const live = '[data-play]:not([data-play="count"])';
  return (
    tray.querySelector('[data-glows="true"]') ?? tray.querySelector(`${live}:not(:disabled), ${live}[data-resting]`)
  );
}

/** The guide's hand, tapping where to press. */
export function Pointer({ tray, view }: { readonly tray: HTMLElement | null; readonly view: View }) {
  const [place, setPlace] = useState<Record<string, string> | null>(null);
  useLayoutEffect(() => {
    function measure(): void {
      const box = tray && targetIn(tray, view)?.getBoundingClientRect();
      const origin = tray?.getBoundingClientRect();
      if (!box || !origin) setPlace(null);
      else
        setPlace({
          left: `${box.left + box.width * 0.6 - origin.left}px`,
          top: `${box.top + box.height * 0.62 - origin.top}px`,
        });
    }
    measure();
    // Buttons that are still arriving are not yet in their places.
    const causes = ['resize', 'animationend'];
    causes.forEach((cause) => addEventListener(cause, measure));
    return () => causes.forEach((cause) => removeEventListener(cause, measure));
  }, [tray, view]);

  if (!place) return null;
  return (
    <span key={view.key} class="pointer" style={place}>
      <Hand />
    </span>
  );
}
