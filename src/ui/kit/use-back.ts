import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeBack } from '../../browser/history';

/** While the component is on screen, the browser's Back calls `onBack` instead of leaving the site. */
export function useBack(onBack: (() => unknown) | undefined): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  const isWanted = onBack !== undefined;
  useLayoutEffect(() => (isWanted ? takeBack(() => latest.current?.()) : undefined), [isWanted]);
}
