import { beside, distance, nearest, type Circle, type Point, type Spots } from '../../core/geometry';
import type { Spot } from '../../learning/display';
import type { BoardScene } from '../../render/board-scene';
import { ThingPiece, type Thing } from './thing';

/** Keeps a piece on every place of a changing layout, and moves the pieces from the places that empty to those that fill. */
export class Things {
  private readonly pieces = new Map<string, ThingPiece>();
  /** Of several that are alike, the one that she touched is the one that moves. */
  private touched: ThingPiece | null = null;

  constructor(
    private readonly scene: BoardScene,
    private readonly toWorld: (circle: Circle) => Circle,
  ) {}

  get all(): ThingPiece[] {
    return [...this.pieces.values()];
  }

  get(id: string): ThingPiece | undefined {
    return this.pieces.get(id);
  }

  /** Each place by its id, and each control's spot at the last thing that presses it. */
  get spots(): Spots {
    return Object.fromEntries(
      this.all.flatMap(({ thing, home }) => [thing.id, thing.spot ?? thing.id].map((name) => [name, home])),
    );
  }

  on(spot: Spot, near?: Point): ThingPiece | undefined {
    const pressers = this.all.filter(({ thing }) => thing.spot === spot);
    return near ? (nearest(near, pressers, ({ home }) => home, Infinity) ?? undefined) : pressers.pop();
  }

  show(things: readonly Thing[]): void {
    const isFirst = this.pieces.size === 0;
    const freed = this.all.filter(({ thing }) => !things.some(({ id }) => id === thing.id));
    for (const { thing } of freed) this.pieces.delete(thing.id);
    const arriving = things.filter(({ id }) => !this.pieces.has(id));

    const { touched } = this;
    const isAlike = ({ art, isScenery }: Thing) => art === touched?.thing.art && !isScenery;
    const left = things.find(({ id }) => this.pieces.get(id) === touched);
    if (touched && left && arriving.some(isAlike)) freed.unshift(touched);
    else if (touched && left && freed.some(({ thing }) => isAlike(thing))) freed.push(touched);
    if (touched && left && freed.includes(touched)) {
      this.pieces.delete(left.id);
      arriving.push(left);
    }
    this.touched = null;

    for (const thing of arriving) {
      const spare = freed.findIndex(({ thing: was }) => was.art === thing.art && !was.isScenery && !thing.isScenery);
      const [piece = this.create(thing, isFirst)] = spare < 0 ? [] : freed.splice(spare, 1);
      this.pieces.set(thing.id, piece);
    }
    for (const piece of freed) void this.dismiss(piece);
    for (const thing of things) this.send(thing);
  }

  private create(thing: Thing, isFirst: boolean): ThingPiece {
    const piece = new ThingPiece(this.scene, thing, (touched) => (this.touched = touched.thing.spot ? touched : null));
    if (thing.from && !isFirst) piece.place(this.toWorld({ ...thing, ...thing.from }));
    else if (!isFirst && !thing.isScenery) void piece.popIn(thing.delay);
    return piece;
  }

  private send(thing: Thing): void {
    const piece = this.pieces.get(thing.id);
    const home = this.toWorld(thing);
    if (!piece) return;
    const way = distance(piece.home, home);
    const arc = thing.hops
      ? Math.min(way, 1.5 * home.radius) / 2
      : way > 4 * home.radius && !thing.isScenery
        ? way / 8
        : 0;
    void piece.dress(thing, home.radius).goTo(home, { arc, duration: thing.hops ? 240 : 420, delay: thing.delay });
  }

  private async dismiss(piece: ThingPiece): Promise<void> {
    const { from, isScenery } = piece.thing;
    if (this.scene.hasMotion && !isScenery) {
      const end = from ? this.toWorld({ ...piece.thing, ...from }) : piece.home;
      await this.scene.passing(piece).flyTo(beside(end, 0, 0, from ? 0.6 : 0.05), { duration: from ? 380 : 160 });
    }
    piece.destroy();
  }
}
