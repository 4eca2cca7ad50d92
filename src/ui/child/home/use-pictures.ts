import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { whenIdle } from '../../../browser/timing';

const areDue = signal(false);

/**
 * False for the page's first frames. Each of the home screen's thirty pictures costs a slow tablet a frame or two, so
 * the buttons are painted and working first.
 */
export function usePictures(): boolean {
  useEffect(() => void whenIdle().then(() => (areDue.value = true)), []);
  return areDue.value;
}
