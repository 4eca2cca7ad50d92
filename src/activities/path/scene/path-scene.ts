import { nearest, type Point } from '../../../core/geometry';
import { range } from '../../../core/lists';
import { bubbles } from '../../../render/effects';
import { cardSpot } from '../../questions';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { followFinger } from '../../scene/finger';
import { lawnSvg } from '../../scene/lawn';
import { laidOf } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import type { Path } from '../rows';
import { PATH_ART, riverSvg } from './art';
import { freeLayout, lineLayout, padsLayout, reach, stonesLayout, stopsOf } from './layout';

const HOP_MS = 270;

export class PathScene extends ActivityScene<Path> {
  /** The stone that the cap has got to, as it tries the path. */
  private capAt = 0;

  constructor() {
    super('path');
  }

  protected art = () => PATH_ART;

  private heightOf(y: number): number {
    return this.toWorld({ x: 0, y, radius: 0 }).y;
  }

  protected override ground(): string {
    return lawnSvg(this.box, riverSvg(this.box.width, this.heightOf(27), this.heightOf(71)));
  }

  protected override stretch(): Point {
    return { ...super.stretch(), x: this.setup.form === 'line' ? 1 : super.stretch().x };
  }

  protected override createPieces(): void {
    super.createPieces();
    const top = this.heightOf(22);
    followFinger(
      this,
      { x: 0, y: top, width: this.box.width, height: this.heightOf(71) - top },
      {
        move: (point) => this.things.get('cap')?.dragTo(point),
        end: (point) => {
          const stops = stopsOf(this.setup).map((stop) => this.toWorld(stop));
          const stop = nearest(point, stops, (circle) => circle, Infinity);
          this.things.get('cap')?.release();
          return stop && [stops.indexOf(stop)];
        },
      },
    );
  }

  protected layout(setup: Path, work: Work): Thing[] {
    if (setup.form === 'line') return lineLayout(setup, work);
    if (setup.form === 'free') return freeLayout(setup, work);
    if (setup.form === 'pads') return padsLayout(setup, work, this.isTrying);
    if (!this.isTrying && work.state !== 'solved') this.capAt = 0;
    const capAt =
      this.hasMotion || (!this.isTrying && work.state !== 'solved')
        ? this.capAt
        : reach(setup, laidOf(work, this.isTrying));
    return stonesLayout(setup, work, this.isTrying, capAt);
  }

  protected override react(change: Change): void {
    const { setup, work } = this;
    if (change === 'moved') this.cue('hop');
    if (change !== 'wrong' && change !== 'solved') return;
    if (!('gaps' in setup)) {
      if (change === 'solved') this.cheer('cap', { x: 50, y: 40 });
      else void this.things.get('cap')?.wobble();
      return;
    }
    // The cap crosses as far as the stones are right, and the first wrong one rocks.
    const laid = laidOf(work, true);
    const hops = setup.form === 'stones' ? reach(setup, laid) : 0;
    for (const hop of range(1, hops))
      this.later(200 + hop * HOP_MS, () => {
        this.capAt = hop;
        this.cue('hop');
      });
    this.later(450 + hops * HOP_MS, () => {
      if (change === 'solved') this.cheer('card', { x: 50, y: 45 });
      else this.rock(laid[setup.gaps.indexOf(reach(setup, laid) + 1)] ?? 0);
    });
  }

  private rock(number: number): void {
    const stone = this.things.get(cardSpot(number));
    this.cue('splash');
    if (stone) void Promise.all([stone.wobble(18), bubbles(this, stone.home, ['blue'])]);
  }
}
