import { avatarUrl } from '../../../art/avatars';
import { PAINT } from '../../../art/palette';
import { tokenSvg } from '../../../art/pieces';
import { at, range } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { avatarBadge, glow } from '../../../render/badges';
import { disc, scaled, type Sprite } from '../../../render/sprite';
import type { Circle } from '../../game';
import { beside, inFives, inset, type Area } from '../areas';
import type { SeatPlace } from '../play-layout';
import { seatSpot } from '../spots';
import type { EnchantressesView } from '../types';
import type { StagedPicture } from './echo';
import { alphaOf, isLit, litTray } from './marks';
import { lamp } from './placing';
import { princessArt, type Pose } from './princess-art';
import { LOOKS } from './princess-looks';
import { AURA, POTS, SHOUT, SUNBURST, TOKEN_BACK } from './props';
import { tray, WOODEN, type Finish } from './tray';

export const princessKey = (seat: Seat): string => `princess:${seat}`;
export const handKey = (seat: Seat, index: number): string => `hand:${seat}:${index}`;

const GOLDEN = { light: '#fff3b8', main: PAINT.gold, dark: '#946200' };

/** A gift and a reply are chosen out of turn, and the light follows whoever must choose. */
function whoActs({ phase, rounds }: EnchantressesView): Seat | null {
  if (phase.kind === 'scoring') return null;
  if (phase.kind === 'gift') return phase.from;
  return phase.kind === 'reply' ? phase.partner : rounds.turn;
}

/** She stands on her hem, so that she sways and squashes from the ground. */
export const princess = (seat: Seat, pose: Pose, place: Circle): Sprite => ({
  ...disc(princessKey(seat), princessArt(seat, pose), place),
  y: place.y + place.radius,
  origin: { x: 0.5, y: 1 },
});

export const badge = (key: string, { avatars }: StagedPicture, seat: Seat, place: Circle, isGolden = false): Sprite =>
  avatarBadge(key, place, avatarUrl(at(avatars, seat)), isGolden ? GOLDEN : at(LOOKS, seat).dress);

/** A tray with `count` tokens to count. They keep one size until the tray is full. */
export function trayOfTokens(key: string, area: Area, finish: Finish, count: number) {
  const thick = area.height * 0.072;
  const well = inset({ ...area, height: area.height - thick * 0.45 }, thick * 1.15);
  return { tray: tray(key, area, finish, thick), places: inFives(count, well, well.height * 0.8) };
}

export const seatLight = ({ view }: StagedPicture, { princess: place }: SeatPlace, seat: Seat): Sprite[] => [
  disc(`aura:${seat}`, AURA, beside(place, 0, 0.06, 1.08)),
  lamp(`sunburst:${seat}`, SUNBURST, beside(place, 0, 0.14, 1.2), whoActs(view) === seat),
];

export function drawSeat(picture: StagedPicture, { princess: place, hand }: SeatPlace, seat: Seat): Sprite[] {
  const { view, marks } = picture;
  const acts = whoActs(view) === seat;
  const secrets = view.secrets[seat];
  const { dress } = at(LOOKS, seat);
  const spot = seatSpot(seat);
  const finish = { inside: dress.light, ...WOODEN };
  const rack = trayOfTokens(`rack:${seat}`, hand, finish, at(view.handSizes, seat));
  const medal = beside(place, -0.66, 0.56, 0.34);
  const faceOf = (index: number) => {
    const token = secrets?.hand[index];
    return token ? tokenSvg(token.colour, token.strength, marks.pips ?? true) : TOKEN_BACK;
  };

  return [
    {
      ...princess(seat, view.echo.moods[seat] ?? (acts ? 'casting' : 'calm'), place),
      ...scaled(acts || whoActs(view) === null ? 1 : 0.88),
      alpha: alphaOf(marks, spot),
    },
    ...(isLit(marks, spot) ? [litTray(`lit:${spot}`, hand)] : []),
    rack.tray,
    ...range(0, rack.places.length - 1).map((n) => disc(handKey(seat, n), faceOf(n), at(rack.places, n))),
    ...(isLit(marks, spot) ? [glow(`lit-badge:${seat}`, medal)] : []),
    { ...badge(`badge:${seat}`, picture, seat, medal, acts), ...scaled(acts || isLit(marks, spot) ? 1 : 0.86) },
    ...(secrets ? [disc(`owns:${seat}`, POTS[secrets.cauldron], beside(place, 0.66, 0.58, 0.32))] : []),
    ...(view.echo.caller === seat ? [disc('shout', SHOUT, beside(place, 0.6, -0.52, 0.42))] : []),
  ];
}
