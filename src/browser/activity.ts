import { signal } from '@preact/signals';

/** When play last moved on. Work that can wait keeps clear of it. */
export const lastActivity = signal(0);

export function noteActivity(): void {
  lastActivity.value = Date.now();
}
