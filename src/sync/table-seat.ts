import { signal } from '@preact/signals-core';
import type { Connection } from './connection';
import { BEAT_MS, readToSeat, type ToSeat, type ToTable } from './table-messages';

export type TableSeat<Screen> = ReturnType<typeof openTableSeat<Screen>>;

/** A seat's end of the line to its table. `isAwake` is false while nobody can be looking at it. */
export function openTableSeat<Screen>(line: Pick<Connection, 'tell' | 'on'>, table: string, isAwake = () => true) {
  const shown = signal<ToSeat<Screen> | null>(null);
  /** Said again at each beat until the screen changes. The table refuses a repeat by its revision, so none counts twice. */
  let unanswered: ToTable | null = null;
  const say = (message: ToTable) => line.tell('to-table', { table, text: JSON.stringify(message) });

  function beat(): void {
    if (!isAwake()) return;
    if (unanswered) say(unanswered);
    say({ type: 'here', serial: shown.peek()?.serial ?? null });
  }

  const stops = [
    line.on('from-table', (from, text) => {
      const message = from === table && readToSeat(text);
      if (!message || message.serial <= (shown.peek()?.serial ?? -1)) return;
      if (unanswered?.type !== 'act') unanswered = null;
      shown.value = message as ToSeat<Screen>;
    }),
    line.on('welcome', () => setTimeout(beat)),
  ];
  const timer = setInterval(beat, BEAT_MS);
  beat();

  return {
    shown,
    beat,
    insist(message: ToTable): void {
      unanswered = message;
      say(message);
    },
    /** Call it with the revision of each new screen, which settles whatever was sent for an earlier one. */
    settle(revision: number): void {
      if (unanswered?.type === 'act' && unanswered.revision !== revision) unanswered = null;
    },
    hasActed: () => unanswered?.type === 'act',
    close(): void {
      clearInterval(timer);
      stops.forEach((stop) => stop());
    },
  };
}
