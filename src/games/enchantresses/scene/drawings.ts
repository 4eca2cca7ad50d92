import { cauldronSvg, hairSvg, plainTokenSvg, tokenSvg } from '../../../art/pieces';
import { allSeats, COLOURS, type Colour } from '../../../core/seats';
import { at } from '../../../core/lists';
import type { Drawings } from '../../../render/atlas';
import { deck, type Scoring, type Token } from '../tokens';
import { ARMS, GOWNS, gownSvg, pointedHatSvg } from './gown-art';
import { RIDER } from './prince-art';
import { BREWS, FIRE, MIST, PLATE } from './props';

export const framesOf = <T>(items: readonly T[], frame: (item: T, index: number) => [string, string]) =>
  Object.fromEntries(items.map(frame));

export const faceFrame = ({ colour, strength }: Token, pips: boolean): string => `token:${colour}:${strength}:${pips}`;
export const plainFrame = (colour: Colour): string => `token:${colour}`;

export const tokenFaces = (tokens: readonly Token[]): Record<string, string> => ({
  ...framesOf(tokens, (token) => [faceFrame(token, true), tokenSvg(token.colour, token.strength, true)]),
  ...framesOf(tokens, (token) => [faceFrame(token, false), tokenSvg(token.colour, token.strength, false)]),
});

export const scoredFaces = (scoring: Scoring): Record<string, string> =>
  scoring === 'count'
    ? framesOf(COLOURS, (colour) => [plainFrame(colour), plainTokenSvg(colour)])
    : tokenFaces(deck(scoring));

/** What both tables need, by the widths of an enchantress and a cauldron. */
export const sharedDrawings = (seats: number, enchantress: number, pot: number): Drawings[] => [
  [
    enchantress,
    {
      ...framesOf(allSeats(seats), (seat) => [`gown:${seat}`, gownSvg(at(GOWNS, seat))]),
      ...framesOf(allSeats(seats), (seat) => [`pointed-hat:${seat}`, pointedHatSvg(at(GOWNS, seat))]),
      ...framesOf(Object.entries(ARMS), ([pose, arms]) => [`arms:${pose}`, arms]),
    },
  ],
  [pot, { ...framesOf(COLOURS, (colour) => [`cauldron:${colour}`, cauldronSvg(colour)]), fire: FIRE }],
];

export const potionDrawings = (pot: number, prince: number): Drawings[] => [
  [pot, framesOf(BREWS, (brew, index) => [`brew:${index}`, brew])],
  [pot * 0.8, { plate: PLATE, 'hair:prince': hairSvg('prince'), 'hair:horse': hairSvg('horse'), mist: MIST }],
  [prince, { prince: RIDER }],
];
