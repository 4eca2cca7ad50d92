/** Whole pixels of the canvas. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Each patch is a pass over the scene, and more than this cost more than they save. */
const MOST_PATCHES = 24;

/** With a margin, for the edge that smoothing spreads. */
export const patchRound = ({ left, top, right, bottom }: Patch): Patch => ({
  left: Math.floor(left) - 2,
  top: Math.floor(top) - 2,
  right: Math.ceil(right) + 2,
  bottom: Math.ceil(bottom) + 2,
});

export const overlap = (a: Patch, b: Patch): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const union = (a: Patch, b: Patch): Patch => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

function including(patches: readonly Patch[], added: Patch): Patch[] {
  const touched = patches.find((patch) => overlap(patch, added));
  if (!touched) return [...patches, added];
  const others = patches.filter((patch) => patch !== touched);
  return including(others, union(touched, added));
}

/** A few patches that cover all the given ones, and do not overlap. */
export function joined(patches: readonly Patch[]): Patch[] {
  const apart = patches.reduce<Patch[]>(including, []);
  return apart.length > MOST_PATCHES ? [apart.reduce(union)] : apart;
}
