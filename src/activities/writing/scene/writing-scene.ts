import { distance, type Point } from '../../../core/geometry';
import { at, last } from '../../../core/lists';
import { DIRECTIONS } from '../../../learning/answers/stroke';
import { sparkle } from '../../../render/effects';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { followFinger } from '../../scene/finger';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { digitsOf, type Writing } from '../forms';
import type { Figure } from '../numerals';
import { figureOf } from '../pen';
import { lengthOf, resampled } from '../reading';
import { modelOf } from '../numerals';
import { WRITING_ART } from './art';
import { SLATE, PAGE, onPage, slateLayout, cardsLayout } from './layout';

const POINTS_IN_A_STROKE = 32;
/** Less than this is a tap, in hundredths of the slate. */
const SHORTEST_STROKE = 6;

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
    return setup.form === 'turn' ? cardsLayout(setup, work, this.isTrying) : slateLayout(setup, work, this.dry);
  }

  /** Once the guide leads, a touch anywhere on the slate takes the wand's next step. */
  override spotAt(point: Point): string | undefined {
    const slate = this.toWorld(SLATE);
    return this.setup.form !== 'turn' && distance(point, slate) < slate.radius * 1.2 ? this.work.next : undefined;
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
