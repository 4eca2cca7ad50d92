import { distance, type Point } from '../../../core/geometry';
import { at, last, range } from '../../../core/lists';
import { DIRECTIONS } from '../../../learning/answers/stroke';
import { sparkle } from '../../../render/effects';
import { cardSpot } from '../../questions';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { followFinger } from '../../scene/finger';
import { alike, laidOf, row, scenery, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { digitsOf, type Writing } from '../forms';
import type { Figure } from '../numerals';
import { figureOf, startOf } from '../pen';
import { lengthOf, resampled } from '../reading';
import { modelOf, WRITING_ART } from './art';

const SLATE = { x: 39, y: 42, radius: 37 };
/** The square of the slate that ink is measured in. */
const PAGE = { ...SLATE, radius: 33 };
const STARS = { x: 88, y: 42 };
const POINTS_IN_A_STROKE = 32;
/** Less than this is a tap, in hundredths of the slate. */
const SHORTEST_STROKE = 6;

const onPage = ({ x, y }: Point): Point => ({
  x: PAGE.x + ((x - 50) * PAGE.radius) / 50,
  y: PAGE.y + ((y - 50) * PAGE.radius) / 50,
});

export class WritingScene extends ActivityScene<Writing> {
  private ink!: Phaser.GameObjects.Graphics;
  /** The stroke that her finger is making. */
  private wet: Point[] = [];

  constructor() {
    super('writing');
  }

  protected art = () => WRITING_ART;

  protected override pictures = () => ['star'];

  protected override stretch(): Point {
    return { x: 1, y: 1 };
  }

  protected override createPieces(): void {
    super.createPieces();
    this.ink = this.add.graphics().setDepth(5);
    this.wet = [];
    const [slate, page] = [this.toWorld(SLATE), this.toWorld(PAGE)];
    const share = (offset: number) => Math.max(0, Math.min(100, 50 + (50 * offset) / page.radius));
    followFinger(
      this,
      { x: slate.x - slate.radius, y: slate.y - slate.radius, width: 2 * slate.radius, height: 2 * slate.radius },
      {
        move: (point) => {
          if (this.wet.length % 12 === 0) void sparkle(this, { ...point, radius: 4 * this.unit }, 3);
          if (this.wet.length === 0) this.cue('twinkle');
          this.wet.push({ x: share(point.x - page.x), y: share(point.y - page.y) });
          this.things.get('wand')?.place({ ...point, radius: 12 * this.unit });
          this.paint();
        },
        end: () => {
          const stroke = this.wet;
          this.wet = [];
          this.paint();
          if (lengthOf(stroke) < SHORTEST_STROKE) return null;
          return resampled(stroke, POINTS_IN_A_STROKE).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
        },
      },
    );
  }

  /** A wrong answer stays for a moment over the guide, so that she sees how they differ. */
  private get dry(): Figure {
    const { work, setup } = this;
    const wrong = this.isTrying && this.wet.length === 0 ? last(work.wrong) : null;
    return setup.form === 'turn' ? [] : figureOf(typeof wrong === 'object' && wrong ? wrong.slice(1) : work.entry);
  }

  private paint(): void {
    const { ink, unit } = this;
    ink.clear();
    for (const [colour, width] of [
      [0xf0a01e, 5],
      [0xffe680, 3],
    ] as const)
      for (const stroke of [...this.dry, this.wet]) {
        const points = stroke.map((point) => this.toWorld({ ...onPage(point), radius: 0 }));
        ink.lineStyle(width * unit, colour).fillStyle(colour);
        points.forEach(({ x, y }, n) =>
          ink
            .fillCircle(x, y, (width * unit) / 2)
            .lineBetween(x, y, at(points, Math.max(0, n - 1)).x, at(points, Math.max(0, n - 1)).y),
        );
      }
  }

  protected override sync(): void {
    super.sync();
    this.paint();
  }

  protected layout(setup: Writing, work: Work): Thing[] {
    return setup.form === 'turn' ? this.cards(setup, work) : this.slate(setup, work);
  }

  private slate({ form, number, guide }: Extract<Writing, { number: number }>, work: Work): Thing[] {
    const digits = digitsOf(number);
    const digit = at(digits, Math.min(work.answers.length, digits.length - 1));
    const isSolved = work.state === 'solved';
    const alpha = work.wrong.length > 0 ? Math.max(guide, 0.5 * work.wrong.length) : guide;
    const isLed = work.next !== undefined;
    const tip = this.dry.flat().pop() ?? (isLed ? startOf(digit) : null);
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

  /** Once the guide leads, a touch anywhere on the slate takes the wand's next step. */
  override spotAt(point: Point): string | undefined {
    const slate = this.toWorld(SLATE);
    return this.setup.form !== 'turn' && distance(point, slate) < slate.radius * 1.2 ? this.work.next : undefined;
  }

  private cards({ cards, backwards, hasModels }: Extract<Writing, { form: 'turn' }>, work: Work): Thing[] {
    const turned = laidOf(work, this.isTrying);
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

  /** The wand goes over the numeral, as she is to. */
  private async demonstrate(digit: number): Promise<void> {
    const wand = this.things.get('wand');
    if (!wand || !this.hasMotion) return;
    const points = modelOf(digit)
      .flatMap((stroke) => resampled(stroke, Math.ceil(lengthOf(stroke) / 6)))
      .map((point) => this.toWorld({ ...onPage(point), radius: 0 }));
    const path = { x: [...points.map(({ x }) => x), wand.home.x], y: [...points.map(({ y }) => y), wand.home.y] };
    await this.tween({ targets: wand, ...path, interpolation: 'linear', duration: 75 * points.length });
  }

  protected override react(change: Change): void {
    const { setup, work } = this;
    if (change === 'solved') this.cheer('golden', setup.form === 'turn' ? { x: 50, y: 50 } : SLATE);
    if (setup.form === 'turn') {
      if (change === 'moved') this.cue('swap');
      return;
    }
    if (change === 'solved') this.cue('magic');
    const digit = digitsOf(setup.number)[work.answers.length] ?? 0;
    const isLed = DIRECTIONS.some((direction) => work.next === `wand:${direction}`);
    if ((change === 'asked' && setup.guide === 1) || (change === 'wrong' && !isLed))
      this.later(change === 'asked' ? 900 : 2700, () => void (this.wet.length === 0 && this.demonstrate(digit)));
  }
}
