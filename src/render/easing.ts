/** Maps the share of the time that has passed, 0 to 1, to the share of the way. */
export type Ease = (time: number) => number;

export const easeIn: Ease = (time) => time * time;
export const easeOut: Ease = (time) => 1 - (1 - time) ** 3;
export const easeInOut: Ease = (time) => (1 - Math.cos(Math.PI * time)) / 2;
export const overshoot: Ease = (time) => 1 + 2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2;

/** Up to 1 half-way, and back to 0. */
export const thereAndBack: Ease = (time) => Math.sin(Math.PI * time);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
