import { PAINT, SHADES } from '../../../art/palette';
import { plainTokenSvg, tokenSvg } from '../../../art/pieces';
import { at } from '../../../core/lists';
import { allSeats, type Seat } from '../../../core/seats';
import { numeral } from '../../../render/art';
import { disc, type Sprite } from '../../../render/sprite';
import type { Box } from '../../game';
import { beside, circleIn, inset, rightOf, type Area } from '../areas';
import { enchantressesSpots } from '../layout';
import { scoringLayout, type ScoringLayout, type SeatCard } from '../scoring-layout';
import { SHELVES } from '../shelves';
import { cauldronSpot, HAIR_SPOT, seatSpot, shelfSpot, tokenSpot } from '../spots';
import type { OpenedPotion } from '../types';
import { potKey } from './draw-play';
import { badge, princess } from './draw-seats';
import type { StagedPicture } from './echo';
import { alphaOf, rings } from './marks';
import { inArea } from './placing';
import { portraitArt } from './princess-art';
import { LOOKS } from './princess-looks';
import { CROWN, HAIRS, MINUS_ONE, PLATE, POTS, SECRET_POT, shelfSignSvg, SUNBURST } from './props';
import { RIDER } from './prince-art';
import { table } from './table';
import { GILDED, tray, WOODEN } from './tray';

export const scoreKey = (seat: Seat): string => `score:${seat}`;
export const portraitKey = (seat: Seat): string => `portrait:${seat}`;

export function drawScoring(picture: StagedPicture, potion: OpenedPotion, box: Box): Sprite[] {
  const { view, marks } = picture;
  const { phase } = view;
  const layout = scoringLayout(view.rounds.seats, potion, box, marks);
  const starring = phase.kind === 'over' ? phase.winners : [potion.seat];
  const cards = layout.cards.flatMap((card, seat) => drawCard(picture, card, seat, starring.includes(seat)));
  if (phase.kind === 'over') return [...drawFinale(picture, phase.winners, layout.table), ...cards];
  return [
    table('scoring-table', layout.table),
    ...drawFurniture(picture, potion, layout),
    // Rings lie under what they mark, so that they hide no pip.
    ...rings(marks, enchantressesSpots(view, box, marks)),
    ...cards,
    ...drawPotion(picture, potion, layout),
  ];
}

function drawCard(picture: StagedPicture, { card, portrait }: SeatCard, seat: Seat, stars: boolean): Sprite[] {
  const { view, marks } = picture;
  const { dress } = at(LOOKS, seat);
  const known = view.opened.find((potion) => potion.seat === seat);
  const finish = stars ? GILDED : { inside: known ? PAINT.cream : PAINT.lilac, rim: dress.main, edge: dress.dark };
  const mood = view.phase.kind === 'over' ? 'glad' : (view.echo.moods[seat] ?? 'calm');
  const plaque = inset(rightOf(card, card.height * 0.86), card.height * 0.1);
  const { x, y } = circleIn(plaque);
  const isScored = known !== undefined && known.score !== null;
  // The cauldron has the plaque to itself until the score comes, and then steps onto the portrait's frame.
  const pot = isScored ? beside(portrait, 0.68, 0.58, 0.4) : circleIn(plaque);
  const figure = {
    x: x - plaque.width / 2,
    y: y - card.height * 0.36,
    width: plaque.width,
    height: card.height * 0.68,
  };
  return [
    tray(`card:${seat}`, inset(card, card.height * 0.04), finish, card.height * 0.07),
    disc(portraitKey(seat), portraitArt(seat, mood), portrait),
    badge(`card-badge:${seat}`, picture, seat, beside(portrait, -0.6, 0.6, 0.44), stars),
    disc(`card-pot:${seat}`, known ? POTS[known.colour] : SECRET_POT, pot),
    ...(isScored ? [inArea(scoreKey(seat), numeral(known.score), figure)] : []),
  ].map((sprite) => ({ ...sprite, alpha: alphaOf(marks, seatSpot(seat)) }));
}

function drawFurniture({ view }: StagedPicture, { colour, seat }: OpenedPotion, layout: ScoringLayout): Sprite[] {
  const thick = Math.min(layout.table.width, layout.table.height) * 0.021;
  const insides = { right: SHADES[colour].light, wrong: '#ddd6e6' };
  return [
    ...SHELVES.map((name) => {
      const finish = { inside: insides[name], ...WOODEN };
      return tray(`shelf:${name}`, layout.shelves[name].frame, finish, thick, layout.shelved[name]);
    }),
    ...(layout.owner ? [princess(seat, view.echo.moods[seat] ?? 'casting', layout.owner)] : []),
  ];
}

function drawPotion({ view, marks }: StagedPicture, potion: OpenedPotion, layout: ScoringLayout): Sprite[] {
  const { colour } = potion;
  const faceOf = (token: OpenedPotion['tokens'][number]) =>
    view.scoring === 'count' ? plainTokenSvg(token.colour) : tokenSvg(token.colour, token.strength, marks.pips ?? true);
  return [
    ...SHELVES.map((name) => ({
      ...disc(`sign:${name}`, shelfSignSvg(name, colour), layout.shelves[name].sign),
      alpha: alphaOf(marks, shelfSpot(name)),
    })),
    { ...disc(potKey(colour), POTS[colour], layout.pot), alpha: alphaOf(marks, cauldronSpot(colour)) },
    disc('plate', PLATE, layout.hair),
    { ...disc(HAIR_SPOT, HAIRS[potion.hair], layout.hair, 0.8), alpha: alphaOf(marks, HAIR_SPOT) },
    ...potion.tokens.map((token, index) => {
      const isFlipped = marks.flipped && token.colour !== colour;
      const art = isFlipped ? MINUS_ONE : faceOf(token);
      return { ...disc(tokenSpot(index), art, at(layout.tokens, index)), alpha: alphaOf(marks, tokenSpot(index)) };
    }),
  ];
}

/** The winners meet the prince. When nobody wins, he comes to see them all. */
function drawFinale(picture: StagedPicture, winners: readonly Seat[], area: Area): Sprite[] {
  const guests = winners.length > 0 ? winners : allSeats(picture.view.rounds.seats);
  const rows = guests.length > 2 && area.height > area.width * 0.6 ? 2 : 1;
  const columns = rows === 2 ? guests.length : guests.length + 1;
  const radius = Math.min(area.width / columns, (area.height * 0.86) / rows) / 2;
  const middle = { ...circleIn(area), radius };
  const rider = rows === 2 ? beside(middle, 0, -0.8, 1.35) : beside(middle, 1 - columns, 0, 1);
  return [
    disc('finale', SUNBURST, circleIn(area), 1.1),
    disc('rider', RIDER, rider),
    ...guests.flatMap((seat, index) => {
      const place = beside(middle, 2 * (index + columns - guests.length) + 1 - columns, rows - 1, 1);
      const medal = beside(place, -0.6, 0.66, 0.32);
      return [
        princess(seat, 'glad', place),
        badge(`badge:${seat}`, picture, seat, medal, winners.length > 0),
        ...(winners.length > 0 ? [disc(`crown:${seat}`, CROWN, beside(medal, 0, -1.2, 0.7))] : []),
      ];
    }),
  ];
}
