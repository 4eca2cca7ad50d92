import type { Point } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { cardSpot } from '../../questions';
import { alike, laidOf, row, scenery, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { digitsOf, type Writing } from '../forms';
import type { Figure } from '../numerals';
import { startOf } from '../pen';
import { modelOf } from '../numerals';

export const SLATE = { x: 39, y: 42, radius: 37 };
/** The square of the slate that ink is measured in. */
export const PAGE = { ...SLATE, radius: 33 };
const STARS = { x: 88, y: 42 };

export const onPage = ({ x, y }: Point): Point => ({
  x: PAGE.x + ((x - 50) * PAGE.radius) / 50,
  y: PAGE.y + ((y - 50) * PAGE.radius) / 50,
});

export function slateLayout(
  { form, number, guide }: Extract<Writing, { number: number }>,
  work: Work,
  ink: Figure,
): Thing[] {
  const digits = digitsOf(number);
  const digit = at(digits, Math.min(work.answers.length, digits.length - 1));
  const isSolved = work.state === 'solved';
  const alpha = work.wrong.length > 0 ? Math.max(guide, 0.5 * work.wrong.length) : guide;
  const isLed = work.next !== undefined;
  const tip = ink.flat().pop() ?? (isLed ? startOf(digit) : null);
  const stars = range(0, (form === 'heap' || isSolved ? number : 0) - 1).map((n) => ({
    x: STARS.x + (number > 5 ? ((Math.floor(n / 5) % 2) - 0.5) * 8.4 : 0),
    y: STARS.y + ((n % 5) - 2) * (number > 10 ? 6.2 : 11) + (number > 10 ? (n < 10 ? -17.5 : 17) : 0),
    radius: number > 10 ? 3.3 : number > 5 ? 4.2 : 5.4,
  }));
  const solved = digits.map((each, n) => ({
    id: `golden:${n}`,
    art: `golden:${each}`,
    ...PAGE,
    layer: 4,
    ...(digits.length > 1 && { x: PAGE.x + (n - 0.5) * 31, radius: 26 }),
  }));
  const written = digits.length > 1 ? row(2, { x: 39, y: 89 }, 14) : [];
  return [
    scenery('slate', SLATE.x, SLATE.y, SLATE.radius),
    ...(isSolved ? solved : []),
    ...(!isSolved && alpha > 0 && !isLed
      ? [{ ...scenery(`guide:${digit}`, PAGE.x, PAGE.y, PAGE.radius, 2), id: 'guide', alpha: Math.min(1, alpha) }]
      : []),
    ...(!isSolved && alpha > 0 && !isLed
      ? [
          {
            id: 'start',
            art: 'start',
            ...onPage(at(at(modelOf(digit), 0), 0)),
            radius: 3.4,
            layer: 3,
            isScenery: true,
          },
        ]
      : []),
    {
      id: 'wand',
      art: 'wand',
      ...(tip ? onPage(tip) : { x: 64, y: 80 }),
      radius: 12,
      layer: 10,
      isScenery: true,
      spot: work.next,
    },
    scenery('cushion', STARS.x, STARS.y, 11),
    ...alike('star', stars, { art: 'star', voice: 'twinkle', ...(form === 'trace' && { from: PAGE }) }),
    ...written.map((place, n) => ({
      id: `digit:${n}`,
      ...place,
      ...(n < work.answers.length ? { art: 'card', label: at(digits, n) } : { art: 'gap' }),
    })),
    ...(isSolved ? [] : [{ id: 'sponge', art: 'sponge', x: 13, y: 89, radius: 8, spot: 'wipe' }]),
    ...tick(88, 86, work),
  ];
}

export function cardsLayout(
  { cards, backwards, hasModels }: Extract<Writing, { form: 'turn' }>,
  work: Work,
  isTrying: boolean,
): Thing[] {
  const turned = laidOf(work, isTrying);
  const homes = row(cards.length, { x: 50, y: 52 }, cards.length > 3 ? 23.5 : 29);
  const models = hasModels || work.wrong.length > 0 ? cards : [];
  return [
    ...models.map((digit, n) => ({ id: `model:${n}`, art: `golden:${digit}`, ...at(homes, n), y: 22, radius: 10 })),
    ...cards.map((digit, n) => ({
      id: `golden-card:${n}`,
      spot: cardSpot(digit),
      art: 'card',
      ...at(homes, n),
      label: digit,
      isMirrored: backwards.includes(digit) !== turned.includes(digit),
    })),
    ...tick(50, 84, work),
  ];
}
