import { UNROLLED_DIE } from '../../../art/unrolled-dice';
import { avatarUrl } from '../../../art/avatars';
import { SHADES } from '../../../art/palette';
import { dieSvg } from '../../../art/pieces';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { avatarBadge } from '../../../render/badges';
import { crown } from '../../../render/crown';
import { disc, type Sprite } from '../../../render/sprite';
import { heading } from '../layout';
import { capSprites } from './caps';
import { groundMarks, litArrows, markCaps, zeroMark } from './marks';
import { numberSprites, SYMBOL_ART, symbolSprites } from './numbers';
import { dishSvg, HALO, startArrowSvg, SUNBURST } from './props';
import { campOnTurn, type Table } from './table';
import { yardSvg } from './yard';

export const DIE = 'die';
export const avatarKey = (seat: Seat): string => `avatar:${seat}`;
export const DISH = 'dish';
export const SUN = 'sun';

const isStar = ({ view }: Table, seat: Seat): boolean =>
  view.outcome?.winners.includes(seat) ?? seat === view.rounds.turn;

/** One sun passes from yard to yard with the turn; in the end each winner has her own. */
function suns({ view, layout }: Table): Sprite[] {
  return (view.outcome?.winners ?? [view.rounds.turn]).map((seat, index) => {
    const { x, y, radius } = at(layout.camps, seat).yard;
    const key = index === 0 ? SUN : `${SUN}:${index}`;
    const middle = { x: 0, y: 0, radius };
    return { key, x, y, parts: [disc(`${key}:halo`, HALO, middle, 1.34), disc(`${key}:rays`, SUNBURST, middle, 1.17)] };
  });
}

function campSprites(table: Table, seat: Seat): Sprite[] {
  const { yard, colour, arrow, route } = at(table.layout.camps, seat);
  const width = Math.max(table.layout.radius * 1.15, yard.radius / 2);
  const shines = isStar(table, seat);
  const portrait = { x: yard.x, y: yard.y - yard.radius * 0.48, radius: yard.radius * (shines ? 0.6 : 0.52) };
  return [
    disc(`yard:${seat}`, yardSvg(colour, table.capsEach, shines), yard),
    { key: `start:${seat}`, art: startArrowSvg(SHADES[colour]), ...arrow, width, angle: heading(arrow, at(route, 1)) },
    avatarBadge(avatarKey(seat), portrait, avatarUrl(at(table.avatars, seat)), SHADES[colour], SYMBOL_ART[colour]),
    ...(shines && table.view.outcome ? [crown(`crown:${seat}`, portrait)] : []),
  ];
}

/** The die's dish has the colour and the symbol of the player on turn. */
function dieSprites(table: Table): Sprite[] {
  const { roll, outcome } = table.view;
  if (outcome) return [];
  const { die, colour } = campOnTurn(table);
  const middle = { ...die, x: 0, y: 0 };
  const parts = [
    disc('dish:plate', dishSvg(SHADES[colour]), middle),
    disc('dish:symbol', SYMBOL_ART[colour], { ...middle, y: die.radius * 0.8 }, 0.2),
  ];
  return [
    { key: DISH, x: die.x, y: die.y, parts },
    roll === null ? disc(DIE, UNROLLED_DIE, die, 0.72) : disc(DIE, dieSvg(roll), die, 0.6),
  ];
}

export function drawTable(table: Table): Sprite[] {
  const { box, camps } = table.layout;
  return [
    { key: 'board', art: table.board, x: 0, y: 0, origin: { x: 0, y: 0 }, ...box },
    ...suns(table),
    ...camps.flatMap((_, seat) => campSprites(table, seat)),
    ...dieSprites(table),
    ...groundMarks(table),
    ...symbolSprites(table),
    ...litArrows(table),
    ...capSprites(table),
    ...markCaps(table),
    ...numberSprites(table),
    ...zeroMark(table),
  ];
}
