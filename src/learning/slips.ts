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
  'off-by-one',
  'no-stop',
  'gave-whole',
  'gave-part',
  'added-parts',
  'same-split',
  'longer-row',
  'equals-as-answer',
  'bottle-as-one',
  'wrong-operation',
  'mirrored',
] as const;
export type Slip = (typeof SLIPS)[number];

export const MISCOUNTS: readonly Slip[] = ['counted-start', 'entry', 'overshot', 'off-by-one'];
