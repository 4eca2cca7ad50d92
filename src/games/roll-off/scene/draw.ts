import { UNROLLED_DIE } from '../../../art/unrolled-dice';
import { avatarUrl } from '../../../art/avatars';
import { PAINT, type Shades } from '../../../art/palette';
import { dieSvg } from '../../../art/pieces';
import { ring, svg, wideSvg } from '../../../art/svg';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { numeral } from '../../../render/art';
import { avatarBadge, glow } from '../../../render/badges';
import type { Picture } from '../../../render/contract';
import { crown } from '../../../render/crown';
import { disc, type Sprite } from '../../../render/sprite';
import type { Box } from '../../game';
import { cardsOf, rollOffSpots, type Card } from '../layout';
import type { RollOff } from '../rules';

/** Nobody has a colour yet: the order gives them out. */
const FRAME: Shades = { light: PAINT.lilac, main: '#a77be0', dark: PAINT.plum };

const EMPTY_SLOT = svg(
  `<rect x="8" y="8" width="84" height="84" rx="20" fill="${PAINT.sand}" fill-opacity=".5" stroke="#c9a86a" stroke-width="3" stroke-dasharray="8 9"/>`,
);
const SUM_DISC = svg(ring(50, 50, 46, PAINT.white, FRAME.main, 5));
const MEDAL = svg(ring(50, 50, 45, PAINT.gold, '#946200', 7));

export const dieKey = (seat: Seat, index: number): string => `die:${seat}:${index}`;
export const sumKey = (seat: Seat): string => `sum:${seat}`;
export const portraitKey = (seat: Seat): string => `portrait:${seat}`;

function cardSvg({ width, height }: Box, shines: boolean): string {
  const long = Math.round((100 * width) / height);
  const plate = (y: number, paint: string) => `<rect x="4" y="${y}" width="${long - 8}" height="88" rx="44" ${paint}/>`;
  const paint = shines
    ? `fill="#fff3b8" stroke="${PAINT.plum}" stroke-width="5"`
    : `fill="${PAINT.cream}" stroke="#d9c08f" stroke-width="2.5"`;
  return wideSvg(long, 100, plate(11, `fill="${PAINT.night}" opacity=".2"`), plate(5, paint));
}

function cardSprites({ view, avatars }: Picture<RollOff>, card: Card, seat: Seat): Sprite[] {
  const { x, y, width, height, portrait } = card;
  const rolls = at(view.rolls, seat);
  const sum = view.sums[seat] ?? null;
  const place = view.order?.indexOf(seat);
  const isOnTurn = !view.order && seat === view.rounds.turn;
  const dieArt = (index: number) => {
    const roll = rolls[index];
    if (roll !== undefined) return dieSvg(roll);
    return isOnTurn && index === rolls.length ? UNROLLED_DIE : EMPTY_SLOT;
  };
  const medal = {
    x: portrait.x + portrait.radius * 0.72,
    y: y + portrait.radius * 0.62,
    radius: portrait.radius * 0.42,
  };
  return [
    { key: `card:${seat}`, art: cardSvg(card, isOnTurn || place === 0), x, y, width, height },
    avatarBadge(portraitKey(seat), portrait, avatarUrl(at(avatars, seat)), FRAME),
    disc(`plus:${seat}`, numeral('+', PAINT.plum), card.plus),
    disc(`equals:${seat}`, numeral('=', PAINT.plum), card.equals),
    disc(`disc:${seat}`, SUM_DISC, card.sum),
    disc(sumKey(seat), sum === null ? numeral('?', FRAME.main) : numeral(sum), card.sum, 0.68),
    ...card.dice.map((die, index) => disc(dieKey(seat, index), dieArt(index), die)),
    ...(place === undefined
      ? []
      : [disc(`medal:${seat}`, MEDAL, medal), disc(`place:${seat}`, numeral(place + 1), medal, 0.75)]),
    ...(place === 0 ? [crown('crown', portrait)] : []),
  ];
}

export function drawRollOff(picture: Picture<RollOff>, box: Box): Sprite[] {
  const { view, marks } = picture;
  const spots = rollOffSpots(view, box, marks);
  return [
    ...cardsOf(view, box).flatMap((card, seat) => cardSprites(picture, card, seat)),
    ...Object.entries(spots).flatMap(([spot, circle]) =>
      marks.lit?.includes(spot) ? glow(`lit:${spot}`, circle) : [],
    ),
  ];
}
