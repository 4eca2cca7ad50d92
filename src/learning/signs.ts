import type { Display } from './display';
import type { Level } from './skills';

/** Before level 3 there are things and spoken words, and no signs. */
export const hasSigns = (level: Level): boolean => level >= 3;

export const withoutSigns = <D extends Display>(display: D): D => ({
  ...display,
  ...(display.equation && { equation: undefined }),
  ...(display.figure && {
    figure: display.figure.filter((icon) => icon.kind !== 'text' || !/[+−=<>]/.test(icon.text)),
  }),
});
