import { avatarUrl } from '../../art/avatars';
import { PRESENT } from '../../art/garden';
import { stickerUrl } from '../../art/stickers';
import { beside, distance, nearest, type Circle, type Point, type Spots } from '../../core/geometry';
import { at } from '../../core/lists';
import type { GameTypes } from '../../core/rules';
import type { Cue } from '../../learning/cues';
import { Art, loadPicture } from '../../render/art';
import type { Drawings } from '../../render/atlas';
import { BoardScene } from '../../render/board-scene';
import type { Picture } from '../../render/contract';
import { Highlights } from '../../render/highlights';
import type { Piece } from '../../render/piece';
import { friendsOf, ridersOf, type Command, type Garden } from '../garden';
import { standOf, unitOf } from '../layout';
import { STARTERS, THINGS, type ThingId } from '../things';
import { listenForCarrying } from './carrying';
import { HAT_FRAMES, PARTICLES, PROPS, STARTER_FRAMES } from './drawings';
import { landscapeSvg, nightSvg } from './landscape';
import { PresentPiece } from './present-piece';
import { cueOf, react, reactStill } from './reactions';
import { ThingPiece } from './thing-piece';

export interface GardenTypes extends GameTypes {
  /** `chosen` is the thing that the buttons work on. */
  readonly view: Garden & { readonly chosen: ThingId | null };
  readonly event: Command;
}

const DUSK_MS = 900;

const stickersIn = ({ things, presents }: Garden): ThingId[] =>
  [...things.map(({ id }) => id), ...presents.flatMap((present) => (present.kind === 'thing' ? present.id : []))]
    .filter((id) => !STARTERS.some((starter) => starter === id))
    .sort();

export class GardenScene extends BoardScene<GardenTypes> {
  present!: PresentPiece;
  private pieces = new Map<ThingId, ThingPiece>();
  private still: Piece | undefined;
  private night!: Art;
  private glow!: Highlights;
  private makeCarriable!: (piece: ThingPiece) => void;

  constructor(private readonly send: (command: Command) => void) {
    super('garden');
  }

  setUp = stickersIn;
  toys = () => [];
  protected cueOf = (command: Command): Cue => cueOf(command, this.picture.view);

  protected drawings(): Drawings[] {
    const { box, picture, resolution } = this;
    const unit = unitOf(box);
    const stickers = stickersIn(picture.view);
    // A thing may be shown at twice its size.
    const pixelsOf = (id: ThingId) => Math.max(6, THINGS[id].size) * 3.4 * unit * resolution;
    for (const id of stickers) loadPicture(this, `thing:${id}`, stickerUrl(id), pixelsOf(id));
    loadPicture(this, 'thing:me', avatarUrl(at(picture.avatars, 0)), pixelsOf('me'));
    this.loadAtlas('landscape', [[box.width, { landscape: landscapeSvg(box) }]]);
    this.loadAtlas('night', [[box.width, { night: nightSvg(box) }]], stickers.includes('moon') ? 1 : 0.01);
    return [
      [30 * unit, { ...STARTER_FRAMES, present: PRESENT }],
      [20 * unit, { ...PROPS, ...HAT_FRAMES }],
      [6 * unit, PARTICLES],
    ];
  }

  protected createPieces(): void {
    const { width, height } = this.box;
    const backdrop = (frame: string) =>
      this.add.existing(new Art(this, frame).setOrigin(0).setDisplaySize(width, height));
    backdrop('landscape');
    this.night = backdrop('night').setAlpha(Number(this.picture.view.isNight));
    this.pieces = new Map();
    this.glow = new Highlights(this, 'glow', 1000, 1.7);
    this.present = new PresentPiece(this, () => {
      const [present] = this.picture.view.presents;
      if (present) this.send({ type: 'open', present });
    });
    this.makeCarriable = listenForCarrying(this, {
      lift: ({ id }) => this.lift(id),
      tap: ({ id }) => this.send({ type: 'touch', id }),
      drop: (piece, point) => this.drop(piece, point),
    });
    this.picture.view.things.forEach(({ id }, index) => void this.pieceOf(id).popIn(index * 30));
  }

  pieceOf(id: ThingId): ThingPiece {
    let piece = this.pieces.get(id);
    if (!piece) {
      this.pieces.set(id, (piece = new ThingPiece(this, id)));
      this.makeCarriable(piece);
    }
    return piece;
  }

  sync(): void {
    const { view } = this.picture;
    for (const thing of view.things) {
      const [piece, stand] = [this.pieceOf(thing.id), standOf(view, thing, this.box)];
      piece.dress(view, stand);
      void piece.goTo(stand, { duration: 320, ease: 'Back.easeOut' });
    }
    this.present.offer(view.presents.length);
    this.glow.show([view.chosen ?? undefined], this.spots());

    const alpha = Number(view.isNight);
    this.stopTweensOf(this.night);
    if (!this.hasMotion) this.night.setAlpha(alpha);
    else if (this.night.alpha !== alpha) this.tweens.add({ targets: this.night, alpha, duration: DUSK_MS });
  }

  override async play(command: Command, after: Picture<GardenTypes>): Promise<void> {
    await super.play(command, after);
    this.still?.destroy();
    if (!this.hasMotion) this.still = reactStill(this, command);
  }

  /** Nothing waits for a reaction, so she can set many going at once. */
  protected animate(command: Command): Promise<void> {
    react(this, command).catch((error: unknown) => console.error(error));
    return Promise.resolve();
  }

  protected spots(): Spots {
    const things = [...this.pieces].map(([id, { home }]): [string, Circle] => [id, home]);
    return { ...Object.fromEntries(things), ...(this.present.visible && { present: this.present.home }) };
  }

  /** Those that could meet it, which are all its friends but the ones that it carries. */
  private waitingFor(id: ThingId): ThingPiece[] {
    const { view } = this.picture;
    const riders = ridersOf(view, id);
    return friendsOf(view, id).flatMap((friend) => (riders.includes(friend.id) ? [] : this.pieceOf(friend.id)));
  }

  private lift(id: ThingId): ThingPiece[] {
    this.cue('hop');
    for (const friend of this.waitingFor(id)) void friend.pulse(0.15, 3);
    return ridersOf(this.picture.view, id).map((rider) => this.pieceOf(rider));
  }

  private drop({ id, home }: ThingPiece, point: Point): void {
    const near = this.waitingFor(id).filter(
      (friend) => distance(friend.home, point) < friend.home.radius + home.radius / 2,
    );
    const meets = nearest(point, near, (friend) => beside(friend.home, 0, 0, 0), Infinity)?.id;
    const to = { x: (100 * point.x) / this.box.width, y: (100 * point.y) / this.box.height };
    this.send({ type: 'move', id, to, meets });
  }
}
