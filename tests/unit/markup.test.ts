import { expect, test } from 'vitest';
import { boundsOfPath, numbersIn, parseMarkup } from '../../src/render/markup';

const SOURCES = import.meta.glob(['../../src/{art,render}/*.ts', '../../src/games/*/scene/*.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

test('the art uses only the elements that the stage can paint', () => {
  const used = Object.values(SOURCES).flatMap((source) => source.match(/(?<=<)[a-z]\w*(?= [\w-]+=")/g) ?? []);
  const painted = 'svg g path circle ellipse rect clipPath linearGradient radialGradient stop'.split(' ');
  expect(new Set(used)).toEqual(new Set(painted));
});

test('elements nest as they are written', () => {
  const [root] = parseMarkup('<svg viewBox="0 0 9 9"><g fill="red"><rect x="1"/></g>\n<circle r="2"/></svg>');
  expect(root.children.map(({ name }) => name)).toEqual(['g', 'circle']);
  expect(root.children[0].children).toEqual([{ name: 'rect', attributes: { x: '1' }, children: [] }]);
});

test('numbers need no space between them', () => {
  expect(numbersIn('1-2.5.5,3e-2')).toEqual([1, -2.5, 0.5, 0.03]);
});

test.each([
  ['M10 20H50V60Z', [10, 20, 40, 40]],
  ['m10 20h40v40l-50-10z', [0, 20, 50, 40]],
  ['M0 0Q10 20 20 0', [0, 0, 20, 10]],
  ['M10 10c0 40 20 40 20 0', [10, 10, 20, 30]],
])('the bounds of %s follow its corners and curves', (path, bounds) => {
  expect(boundsOfPath(path)).toEqual(bounds);
});
