import { SHADES } from '../../src/art/palette';
import { capSvg, cauldronSvg, colourDieSvg, dieSvg, houseSvg, tokenSvg } from '../../src/art/pieces';
import { placed, svg, svgUrl, unwrapped } from '../../src/art/svg';
import { COLOURS } from '../../src/core/seats';
import { dishSvg, HALO, SUNBURST } from '../../src/games/caps/scene/props';
import { expect, test } from './support/watched';

const SIDE = 200;

/** Each pixel's relative luminance, as WCAG defines it, with the drawing on a plain ground. */
const luminances = (page, drawing, ground = '#000') =>
  page
    .evaluate(
      async ({ url, ground, SIDE }) => {
        const image = Object.assign(new Image(), { src: url });
        await image.decode();
        const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
        context.fillStyle = ground;
        context.fillRect(0, 0, SIDE, SIDE);
        context.drawImage(image, 0, 0, SIDE, SIDE);
        const linear = [...context.getImageData(0, 0, SIDE, SIDE).data].map((byte) =>
          byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
        );
        return JSON.stringify(
          Array.from(
            { length: SIDE ** 2 },
            (_, n) => 0.2126 * linear[4 * n] + 0.7152 * linear[4 * n + 1] + 0.0722 * linear[4 * n + 2],
          ),
        );
      },
      { url: svgUrl(drawing), ground, SIDE },
    )
    .then(JSON.parse);

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

const FAMILIES = {
  caps: capSvg,
  'die faces': colourDieSvg,
  tokens: (colour) => tokenSvg(colour, 3, true),
  cauldrons: cauldronSvg,
  houses: houseSvg,
};

for (const [family, draw] of Object.entries(FAMILIES)) {
  test(`in greyscale, ${family} are told apart by the shapes of their white symbols`, async ({ page }) => {
    const whites = [];
    for (const colour of COLOURS) whites.push((await luminances(page, draw(colour))).map((light) => light > 0.98));
    const differences = whites.flatMap((one, index) =>
      whites.slice(index + 1).map((other) => one.filter((isWhite, pixel) => isWhite !== other[pixel]).length),
    );
    expect(Math.min(...differences)).toBeGreaterThan(SIDE ** 2 / 200);
  });
}

/** The strongest contrast along the middle row, between two points that are given as shares of the width. */
function edgeBetween(picture, from, to) {
  const row = picture.slice(SIDE * (SIDE / 2 + from), SIDE * (SIDE / 2 + to));
  return contrast(row[0], Math.min(...row));
}

test('the die and the turn marker have an edge of 3:1 contrast on every colour', async ({ page }) => {
  for (const colour of COLOURS) {
    const onDish = await luminances(
      page,
      svg(unwrapped(dishSvg(SHADES[colour])), placed(50, 50, 60, unwrapped(dieSvg(2)))),
    );
    expect(edgeBetween(onDish, 0.17, 0.3), `the die on ${colour}`).toBeGreaterThanOrEqual(3);

    const marker = svg(unwrapped(HALO), placed(50, 50, 87, unwrapped(SUNBURST)));
    const row = (await luminances(page, marker, SHADES[colour].main))
      .slice(SIDE * (SIDE / 2 + 0.06))
      .slice(0, SIDE / 5);
    expect(contrast(Math.max(...row), Math.min(...row)), `the marker on ${colour}`).toBeGreaterThanOrEqual(3);
  }
});
