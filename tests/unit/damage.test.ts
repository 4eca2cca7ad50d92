import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joined, overlap } from '../../src/render/damage';

const side = fc.integer({ min: 1, max: 60 });
const patch = fc
  .tuple(fc.nat(500), fc.nat(500), side, side)
  .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));

const covers = (a, b) => a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom;

test('joined patches cover every change, and no pixel twice', () => {
  fc.assert(
    fc.property(fc.array(patch, { maxLength: 30, size: 'max' }), (changes) => {
      const patches = joined(changes);
      expect(changes.filter((change) => !patches.some((one) => covers(one, change)))).toEqual([]);
      expect(patches.filter((a) => patches.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
    { seed: 1 },
  );
});
