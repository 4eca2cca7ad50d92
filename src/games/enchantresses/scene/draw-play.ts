import { UNROLLED_COLOUR_DIE } from '../../../art/unrolled-dice';
import { SHADES } from '../../../art/palette';
import { colourDieSvg, tokenSvg } from '../../../art/pieces';
import { at, range } from '../../../core/lists';
import { COLOURS, type Colour, type Seat } from '../../../core/seats';
import { mix, thereAndBack } from '../../../render/easing';
import { disc, type Sprite } from '../../../render/sprite';
import type { Box, Circle } from '../../game';
import { beside } from '../areas';
import { playLayout, type CauldronPlace, type PlayLayout } from '../play-layout';
import { cauldronSpot, DIE_SPOT } from '../spots';
import type { EnchantressesView } from '../types';
import { drawSeat, seatLight, trayOfTokens } from './draw-seats';
import type { StagedPicture } from './echo';
import { alphaOf, isLit, litTray, rings } from './marks';
import { lamp } from './placing';
import { RIDER } from './prince-art';
import { DIE_SHADOW, FIRE, POTS, STAR_DUST, SHINE, TOKEN_BACK, TOKEN_WANTED } from './props';
import { table } from './table';

/** The token that is out of a hand: over a cauldron, or offered in a swap. */
export const HELD = 'held';
export const potKey = (colour: Colour): string => `pot:${colour}`;
export const pileKey = (colour: Colour, index: number): string => `pile:${colour}:${index}`;

export const riderPlace = (die: Circle): Circle => beside(die, 0, -0.2, 1.4);

export const awaitsRoll = ({ phase, face }: EnchantressesView): boolean => phase.kind === 'roll' && face === null;

export function drawPlay(picture: StagedPicture, box: Box): Sprite[] {
  const { view, marks } = picture;
  const layout = playLayout(view.rounds.seats, box);
  const { phase } = view;
  const shines = (colour: Colour) =>
    isLit(marks, cauldronSpot(colour)) || ('cauldron' in phase && phase.cauldron === colour);
  return [
    ...layout.seats.flatMap((place, seat) => seatLight(picture, place, seat)),
    table('table', layout.table),
    ...COLOURS.map((colour) =>
      lamp(`shine:${colour}`, SHINE, beside(layout.cauldrons[colour].pot, 0, 0, 1.6), shines(colour)),
    ),
    lamp('die-glow', SHINE, beside(layout.die, 0, 0, 1.55), awaitsRoll(view)),
    ...layout.seats.flatMap((place, seat) => drawSeat(picture, place, seat)),
    ...COLOURS.flatMap((colour) => drawCauldron(picture, layout.cauldrons[colour], colour)),
    ...drawDie(picture, layout.die),
    ...rings(marks, { [DIE_SPOT]: layout.die }),
    ...(view.echo.isHandedOver ? [] : drawInAir(picture, layout)),
    ...(view.echo.hasPrinceCome ? [disc('rider', RIDER, riderPlace(layout.die))] : []),
  ];
}

function drawCauldron({ view, marks }: StagedPicture, { pot, pile }: CauldronPlace, colour: Colour): Sprite[] {
  const spot = cauldronSpot(colour);
  const { light, main, dark } = SHADES[colour];
  const finish = { inside: light, rim: main, edge: dark };
  const { tray, places } = trayOfTokens(`pile:${colour}`, pile, finish, view.cauldronSizes[colour]);
  return [
    ...(isLit(marks, spot) ? [litTray(`lit:${spot}`, pile)] : []),
    tray,
    disc(potKey(colour), POTS[colour], beside(pot, 0, -0.03, 1)),
    disc(`fire:${colour}`, FIRE, beside(pot, 0, 0.13, 1)),
    ...places.map((place, index) => disc(pileKey(colour, index), TOKEN_BACK, place)),
  ].map((sprite) => ({ ...sprite, alpha: alphaOf(marks, spot) }));
}

function drawDie({ view }: StagedPicture, die: Circle): Sprite[] {
  const shadow = { ...disc('die-shadow', DIE_SHADOW, beside(die, 0, 0.76, 1)), scaleY: 0.32 };
  if (view.face) return [shadow, disc(DIE_SPOT, colourDieSvg(view.face), die, 0.8)];
  return awaitsRoll(view) ? [shadow, disc(DIE_SPOT, UNROLLED_COLOUR_DIE, die)] : [];
}

function drawInAir({ view, marks }: StagedPicture, layout: PlayLayout): Sprite[] {
  const { phase, rounds } = view;
  const shown = view.echo.turnedOver;
  switch (phase.kind) {
    case 'hold':
      return [disc('wanted', TOKEN_WANTED, layout.cauldrons[phase.cauldron].hover, 0.8)];
    case 'hover': {
      const { hover } = layout.cauldrons[phase.cauldron];
      if (shown) return [disc(HELD, tokenSvg(shown.colour, shown.strength, marks.pips ?? true), hover, 1.5)];
      return [disc(HELD, TOKEN_BACK, hover)];
    }
    case 'gift':
      return trail(layout, phase.from, phase.to);
    case 'offer':
      return trail(layout, rounds.turn, phase.partner);
    case 'reply':
      return [
        ...trail(layout, phase.partner, rounds.turn),
        disc(HELD, TOKEN_BACK, onPath(layout, rounds.turn, phase.partner, 0.5, 0.36)),
      ];
    default:
      return [];
  }
}

/** On the swag that hangs from one princess's hands to another's. */
function onPath({ seats }: PlayLayout, from: Seat, to: Seat, share: number, size: number): Circle {
  const [start, end] = [at(seats, from).princess, at(seats, to).princess];
  return { ...beside(start, 0, 0.3 + 0.3 * thereAndBack(share), size), x: mix(start.x, end.x, share) };
}

/** Star dust that grows towards whoever is to get a token. */
function trail(layout: PlayLayout, from: Seat, to: Seat): Sprite[] {
  const stars = 3 + 3 * Math.abs(from - to);
  return range(1, stars).map((n) =>
    disc(`trail:${n}`, STAR_DUST, onPath(layout, from, to, (n + 0.5) / (stars + 2), 0.1 + (0.12 * n) / stars)),
  );
}
