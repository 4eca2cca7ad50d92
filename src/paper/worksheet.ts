import type { ComponentChildren } from 'preact';

/** One of a worksheet's six. Its drawings are SVG, in a box of 168 by 96, in the current colour. */
export interface WorksheetTask {
  /** What an adult reads out. */
  readonly job: string;
  /** Those that it was made from, and last the answer. */
  readonly numbers: readonly number[];
  readonly given: ComponentChildren;
  /** Drawn over `given` on the adult's page. */
  readonly answer: ComponentChildren;
}
