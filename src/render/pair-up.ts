/**
 * Gives each slot an object that is already there, so that as few as possible have to move.
 * Each test in turn pairs off what the stricter ones before it left. A slot that nothing fits gets undefined.
 */
export function pairUp<T, Slot>(
  objects: readonly T[],
  slots: readonly Slot[],
  ...tests: ((object: T, slot: Slot) => boolean)[]
): (T | undefined)[] {
  const free = [...objects];
  const paired = slots.map((): T | undefined => undefined);
  for (const fits of tests)
    slots.forEach((slot, index) => {
      const found = paired[index] ? -1 : free.findIndex((object) => fits(object, slot));
      if (found >= 0) [paired[index]] = free.splice(found, 1);
    });
  return paired;
}
