import type { Colour } from '../core/seats';

/** `ui/styles/base.css` repeats these as custom properties. */
export const PAINT = {
  ink: '#3b2552',
  plum: '#6b3fa0',
  lilac: '#e9dcfa',
  night: '#2c2158',
  cream: '#fff8e8',
  sand: '#f4e2bd',
  wood: '#b9793f',
  gold: '#ffc83d',
  sky: '#bfe6fb',
  meadow: '#a9dc7c',
  white: '#ffffff',
} as const;

export interface Shades {
  readonly light: string;
  readonly main: string;
  readonly dark: string;
}

export const SHADES: Record<Colour, Shades> = {
  red: { light: '#ffc4bd', main: '#e5443f', dark: '#9c2230' },
  yellow: { light: '#fff0ad', main: '#ffc21f', dark: '#946200' },
  green: { light: '#bfeec6', main: '#2fa65a', dark: '#146238' },
  blue: { light: '#c2dcff', main: '#3a7df0', dark: '#1f449c' },
};

/** Colour is never the only cue: each has a symbol that it always carries. */
export const SYMBOLS = { red: 'heart', yellow: 'star', green: 'leaf', blue: 'drop' } as const;

export const FONT_FAMILY = 'Nunito, ui-rounded, system-ui, sans-serif';

/** A colour such as `#3b2552`, as Phaser's Graphics takes it. */
export const colourNumber = (colour: string): number => parseInt(colour.slice(1), 16);
