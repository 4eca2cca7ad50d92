import type { ComponentChildren } from 'preact';

/** One rule as a picture in a 400 × 300 box. Its line is `rules:say.<game>.<id>`. */
export interface Card {
  readonly id: string;
  /** The rule does not hold under `mini`. */
  readonly isPastFirstBoard?: boolean;
  readonly picture: ComponentChildren;
}
