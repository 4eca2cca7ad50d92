import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../../session/view';
import { Hand } from '../../kit/pictures';

export const ONWARD = '[data-play]:not(:disabled)';

/** The hand taps the only button there is. With a choice it sweeps along them all, so it never gives an answer away. */
export function Pointer({ tray, view }: { readonly tray: HTMLElement | null; readonly view: View }) {
  const [path, setPath] = useState<Record<string, string> | null>(null);
  useLayoutEffect(() => {
    function measure(): void {
      const buttons = tray?.querySelectorAll(ONWARD) ?? [];
      const [first, last] = [buttons[0], buttons[buttons.length - 1]].map((button) => button?.getBoundingClientRect());
      const origin = tray?.getBoundingClientRect();
      if (!first || !last || !origin) {
        setPath(null);
        return;
      }
      setPath({
        left: `${first.left + first.width * 0.6 - origin.left}px`,
        top: `${first.top + first.height * 0.62 - origin.top}px`,
        '--dx': `${last.left - first.left}px`,
        '--dy': `${last.top - first.top}px`,
      });
    }
    measure();
    // Buttons that are still arriving are not yet in their places.
    const causes = ['resize', 'animationend'];
    causes.forEach((cause) => addEventListener(cause, measure));
    return () => causes.forEach((cause) => removeEventListener(cause, measure));
  }, [tray, view]);

  if (!path) return null;
  return (
    <span key={view.key} class="pointer" data-sweeps={path['--dx'] !== '0px' || path['--dy'] !== '0px'} style={path}>
      <Hand />
    </span>
  );
}
