import fc from 'fast-check';
import { expect, test } from 'vitest';
import { poseOf, snapped } from '../../src/render/sprite';

const side = fc.integer({ min: 1, max: 900 });
const texture = fc.record({ width: side, height: side });
const between = (min, max) => fc.double({ min, max, noNaN: true });

test('snapping moves no edge of a sprite by more than half a pixel', () => {
  const sprite = fc.record({
    x: between(0, 999),
    y: between(0, 999),
    angle: between(-720, 720),
    scaleX: between(-2, 2),
  });
  fc.assert(
    fc.property(sprite, texture, between(1, 3), (sprite, texture, ratio) => {
      const { x, angle, scaleX } = snapped(poseOf(sprite), ratio, texture);
      const radius = Math.max(texture.width, texture.height) / 2;
      const shifts = [
        x - sprite.x * ratio,
        ((angle - sprite.angle) * Math.PI * radius) / 180,
        (scaleX - sprite.scaleX) * texture.width,
      ];
      expect(Math.max(...shifts.map(Math.abs))).toBeLessThan(0.501);
    }),
    { seed: 1 },
  );
});

test('a sprite at its own size and a quarter turn is left exactly so', () => {
  fc.assert(
    fc.property(texture, fc.integer({ min: 0, max: 4 }), (texture, quarters) => {
      const pose = poseOf({ x: 3, y: 4, angle: 90 * quarters });
      expect(snapped(pose, 1, texture)).toEqual(pose);
    }),
    { seed: 1 },
  );
});
