import { BUSH, DAISY, GRASS, TREES } from '../../art/plants';
import { placed, wideSvg } from '../../art/svg';
import type { Box } from '../../core/geometry';
import { at } from '../../core/lists';

/** Grass with a few plants at its edge, where none can be taken for a thing to count. `ground` lies under them. */
export function lawnSvg({ width, height }: Box, ground = ''): string {
  const unit = Math.min(width, height) / 100;
  const edge = (paint: string) =>
    `<rect x="2" y="2" width="${width - 4}" height="${height - 4}" rx="${7 * unit}" ${paint}/>`;
  return wideSvg(
    width,
    height,
    '<radialGradient id="grass" r=".75"><stop offset=".2" stop-color="#d3f0a4"/><stop offset="1" stop-color="#9fd673"/></radialGradient>',
    `<clipPath id="lawn">${edge('')}</clipPath>`,
    edge('fill="url(#grass)"'),
    `<g clip-path="url(#lawn)">${ground}</g>`,
    placed(width - 9 * unit, 9 * unit, 15 * unit, at(TREES, 1)),
    placed(8 * unit, 7 * unit, 10 * unit, BUSH),
    placed(5 * unit, height - 6 * unit, 6 * unit, GRASS),
    placed(width - 5 * unit, height - 5.5 * unit, 4.5 * unit, DAISY),
    edge(`fill="none" stroke="#b98a4a" stroke-width="${0.9 * unit}"`),
  );
}
