import { tableSvg } from '../../art/table';
import { thingUrl } from '../../art/thing-pictures';
import { distance, type Circle, type Point, type Spots } from '../../core/geometry';
import type { GameTypes } from '../../core/rules';
import type { Spot } from '../../learning/display';
import { loadPicture } from '../../render/art';
import type { Drawings } from '../../render/atlas';
import { BoardScene } from '../../render/board-scene';
import { sparkle } from '../../render/effects';
import { Highlights } from '../../render/highlights';
import type { Piece } from '../../render/piece';
import type { TaskView, Work } from '../task';
import { COMMON_ART, HAND } from './art';
import type { Thing } from './thing';
import { Things } from './things';

/** What has just happened, for a scene to act out. */
export type Change = 'told' | 'asked' | 'moved' | 'replayed' | 'wrong' | 'solved';

/** How far the table's places may spread to fill a board that is not square. */
const MOST_STRETCH = 1.22;
/** How long what came of a wrong answer stays in view. */
const TRIAL_MS = 2200;

function changeOf(before: TaskView | null, { key, work }: TaskView): Change | null {
  const was = before?.key === key ? before.work : null;
  if (work.state === 'waiting' || work.state === 'closed') return null;
  if (work.state === 'solved') return was?.state === 'solved' ? null : 'solved';
  if (work.telling !== null) return was?.telling === work.telling ? null : 'told';
  if (was?.state !== 'open' || was.telling !== null || was.answers.length !== work.answers.length) return 'asked';
  if (was.wrong.length !== work.wrong.length) return 'wrong';
  if (was.replays !== work.replays) return 'replayed';
  return was.entry.join() === work.entry.join() ? null : 'moved';
}

/** What every activity's scene is built on. It says what lies where on a table of 100 by 100, and acts out what happens. */
export abstract class ActivityScene<Setup> extends BoardScene<GameTypes & { view: TaskView<Setup> }> {
  protected things!: Things;
  /** A wrong answer is being acted out: the scales tip, or the cap lifts. It ends by itself, or at her next move. */
  protected isTrying = false;
  private glows!: Highlights;
  private shown: TaskView | null = null;
  private moment = 0;
  private hand: Phaser.GameObjects.Image | null = null;
  private hasShownHow = false;

  /** Its own drawings, each with its width on the table. */
  protected abstract art(): Drawings[];
  protected abstract layout(setup: Setup, work: Work): Thing[];
  /** The pictures that it takes from files. */
  protected pictures(): readonly string[] {
    return [];
  }
  protected react?(change: Change): void;

  protected ground(): string {
    return tableSvg({ x: 0, y: 0, ...this.box });
  }

  protected get setup(): Setup {
    return this.picture.view.setup;
  }

  protected get work(): Work {
    return this.picture.view.work;
  }

  protected get unit(): number {
    return (Math.min(this.box.width, this.box.height) / 100) * 0.97;
  }

  /** Places spread to fill the board, where nothing has to touch its neighbour. */
  protected stretch(): Point {
    const spread = (side: number) => Math.min(MOST_STRETCH, (0.97 * side) / (100 * this.unit));
    return { x: spread(this.box.width), y: spread(this.box.height) };
  }

  protected toWorld({ x, y, radius }: Circle): Circle {
    const { unit, box } = this;
    const stretch = this.stretch();
    return {
      x: box.width / 2 + (x - 50) * unit * stretch.x,
      y: box.height / 2 + (y - 50) * unit * stretch.y,
      radius: radius * unit,
    };
  }

  setUp(): null {
    return null;
  }

  protected drawings(): Drawings[] {
    return [...COMMON_ART, ...this.art()].map(([width, frames]) => [width * this.unit, frames]);
  }

  override preload(): void {
    super.preload();
    this.loadAtlas('ground', [[this.box.width, { ground: this.ground() }]], this.pixelRatio);
    for (const name of this.pictures()) loadPicture(this, name, thingUrl(name), 22 * this.unit * this.resolution);
  }

  protected createPieces(): void {
    Object.assign(this, { shown: null, isTrying: false, hand: null });
    this.addBackdrop('ground', { x: 0, y: 0 }).setDepth(-0.5);
    this.things = new Things(this, (circle) => this.toWorld(circle));
    this.glows = new Highlights(this, 'glow', 9, 1.7);
  }

  protected sync(): void {
    const { view, marks } = this.picture;
    const change = changeOf(this.shown, view);
    if (change || view.key !== this.shown?.key) {
      this.moment++;
      this.isTrying = change === 'wrong';
      this.hand?.setVisible(false);
    }
    this.shown = view;
    this.things.show(this.layout(view.setup, view.work));
    this.glows.show([...(marks.lit ?? []), view.work.next], this.glowSpots());
    if (!change) return;
    if (change === 'wrong') this.later(TRIAL_MS, () => (this.isTrying = false));
    if (change === 'asked') this.showHow();
    this.react?.(change);
  }

  /** A ring round a large thing would hide its neighbours. */
  private glowSpots(): Spots {
    const small = (circle: Circle) => ({ ...circle, radius: Math.min(circle.radius, 9 * this.unit) });
    return Object.fromEntries(Object.entries(this.spots()).map(([spot, circle]) => [spot, small(circle)]));
  }

  /** Changes the scene's own state after a while, unless something else has happened first. */
  protected later(ms: number, change: () => void): void {
    const { moment } = this;
    void this.wait(ms).then(() => {
      if (moment !== this.moment) return;
      change();
      this.sync();
    });
  }

  /** What she may move gives a little jump, and the first time a hand carries one to where it goes. */
  private showHow(): void {
    if (!this.hasMotion) return;
    this.things.all.filter(({ thing }) => thing.spot).forEach((piece, n) => void piece.bounce(16, 1, 500 + 40 * n));
    const [from, to] = [this.things.on('add:0')?.home, this.target?.()];
    if (this.hasShownHow || !from || !to) return;
    this.hasShownHow = true;
    const end = this.toWorld({ ...to, radius: 0 });
    const hand = (this.hand = this.passing(this.addArt(HAND, { ...from, radius: 7 * this.unit }).setOrigin(0.1)));
    const path = { x: [from.x, end.x], y: [from.y, end.y], interpolation: 'linear', ease: 'Sine.easeInOut' };
    void this.tween({ targets: hand, ...path, duration: 1100, delay: 500, hold: 300, repeat: 1 }).then(() =>
      hand.destroy(),
    );
  }

  /** Where things from the supply are to be carried. */
  protected target?(): Point | null;

  /** The things of these places jump for joy, one after another. */
  protected cheer(prefix: string, middle: Point): void {
    const pieces = this.things.all.filter(({ thing }) => thing.id.startsWith(prefix));
    pieces.forEach((piece, n) => void piece.bounce(28, 1, 380 + (n * 600) / pieces.length));
    void sparkle(this, this.toWorld({ ...middle, radius: 13 }), 16);
  }

  protected spots(): Spots {
    return this.things.spots;
  }

  override pieceOn(spot: Spot, near?: Point): Piece | undefined {
    return this.things.on(spot, near);
  }

  override isCarriedOff({ home }: Piece, point: Point): boolean {
    return distance(home, point) > Math.min(home.radius, 7 * this.unit);
  }

  toys(): Piece[] {
    return this.things.all.filter(({ thing }) => !thing.isScenery);
  }

  /** A task has no events: each change is acted out as it is shown. */
  protected animate(): Promise<void> {
    return Promise.resolve();
  }

  protected cueOf(): null {
    return null;
  }
}
