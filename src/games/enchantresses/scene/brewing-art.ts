import { signSvg } from '../../../art/counters';
import { SHADES } from '../../../art/palette';
import { colourDieSvg, tokenBackSvg } from '../../../art/pieces';
import { UNROLLED_COLOUR_DIE } from '../../../art/unrolled-dice';
import { at } from '../../../core/lists';
import { COLOURS } from '../../../core/seats';
import type { Drawings } from '../../../render/atlas';
import type { PlayLayout } from '../play-layout';
import { DIE_FACES } from '../tokens';
import { framesOf, potionDrawings, sharedDrawings } from './drawings';
import { GOWNS } from './gown-art';
import * as props from './props';
import { tableSvg } from '../../../art/table';
import { BACK } from './token-piece';
import { traySvg, WOODEN } from './tray';

export const DEPTH = { sunburst: 0, table: 1, lights: 2, pieces: 10, tokens: 20, signs: 30 };

/** The table with every hand's rack and every cauldron's tray. */
export function brewingTableSvg({ table, seats, cauldrons }: PlayLayout): string {
  const racks = seats.map(({ hand }, seat) => traySvg(hand, { inside: at(GOWNS, seat).dress.light, ...WOODEN }));
  const trays = COLOURS.map((colour) => {
    const { light, main, dark } = SHADES[colour];
    return traySvg(cauldrons[colour].pile, { inside: light, rim: main, edge: dark });
  });
  return tableSvg(table, [...racks, ...trays].join(''));
}

export function brewingDrawings({ seats, cauldrons, die }: PlayLayout): Drawings[] {
  const pot = cauldrons.red.pot.radius * 2;
  return [
    ...sharedDrawings(seats.length, at(seats, 0).enchantress.radius * 2, pot),
    [pot, { sunburst: props.SUNBURST, shine: props.SHINE }],
    [die.radius * 2, { 'die:unrolled': UNROLLED_COLOUR_DIE, 'die-shadow': props.DIE_SHADOW }],
    [pot / 2, { [BACK]: tokenBackSvg() }],
  ];
}

/** What the first roll does not need. */
export function laterDrawings({ cauldrons, die }: PlayLayout): Drawings[] {
  const pot = cauldrons.red.pot.radius * 2;
  return [
    ...potionDrawings(pot, pot * 2),
    [die.radius * 2, framesOf(DIE_FACES, (face) => [`die:${face}`, colourDieSvg(face)])],
    [
      pot / 2,
      {
        wanted: props.TOKEN_WANTED,
        shout: props.SHOUT,
        'star-dust': props.STAR_DUST,
        'wrapped-lock': props.WRAPPED_LOCK,
        'verdict:right': signSvg('right'),
        'verdict:wrong': signSvg('wrong'),
      },
    ],
  ];
}
