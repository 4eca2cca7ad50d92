/** Likely causes of a wrong answer. Stored data names them, so an id must not change. */
export const SLIPS = [
  'counted-start',
  'entry',
  'overshot',
  'restarted',
  'backwards',
  'decade',
  'swapped-digits',
  'counted-tokens',
  'no-take-away',
  'took-strengths',
  'left-out-hair',
] as const;
export type Slip = (typeof SLIPS)[number];

export const MISCOUNTS: readonly Slip[] = ['counted-start', 'entry', 'overshot'];
