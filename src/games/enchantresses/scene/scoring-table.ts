import { SHADES } from '../../../art/palette';
import { beside, contains, type Point, type Spots } from '../../../core/geometry';
import { at, last } from '../../../core/lists';
import { allSeats } from '../../../core/seats';
import type { Spot } from '../../../learning/display';
import type { Art } from '../../../render/art';
import type { Drawings } from '../../../render/atlas';
import { Highlights } from '../../../render/highlights';
import type { Piece } from '../../../render/piece';
import { scoringSpots } from '../layout';
import { scoringLayout, type ScoringLayout } from '../scoring-layout';
import { SHELVES, type Shelf } from '../shelves';
import { cauldronSpot, HAIR_SPOT, shelfSpot, tokenSpot } from '../spots';
import type { EnchantressesEvent, OpenedPotion } from '../types';
import { Bottle } from './bottle';
import { Cauldron } from './cauldron';
import { faceFrame, plainFrame } from './drawings';
import { Enchantress } from './enchantress';
import type { EnchantressesScene } from './enchantresses-scene';
import { Finale } from './finale';
import { ScoreCards } from './score-cards';
import { scoringDrawings } from './scoring-art';
import { drinkUp, loadSpells, pourOut, workOut } from './scoring-events';
import type { Table } from './table';
import { tableSvg } from '../../../art/table';
import { TokenPiece } from './token-piece';
import { drawTray, WOODEN } from './tray';

const GLIDE = { duration: 380 };

export class ScoringTable implements Table {
  layout: ScoringLayout;
  cards!: ScoreCards;
  enchantresses!: Enchantress[];
  cauldron!: Cauldron;
  hair!: TokenPiece;
  bottle!: Bottle;
  /** Those of the potion on the table, in its order. */
  tokens: TokenPiece[] = [];
  private finale!: Finale;
  private cloth!: Art;
  private shelves!: Phaser.GameObjects.Graphics;
  private signs!: Record<Shelf, TokenPiece>;
  private plate!: Piece;
  private rings!: Record<'glow' | 'cursor', Highlights>;
  private potionsSeen = 0;
  private strength: number | null = null;

  constructor(readonly scene: EnchantressesScene) {
    this.layout = this.layOut();
  }

  get potion(): OpenedPotion {
    return last(this.scene.picture.view.opened);
  }

  private layOut(): ScoringLayout {
    const { view, marks } = this.scene.picture;
    return scoringLayout(view.rounds.seats, this.potion, this.scene.box, marks);
  }

  drawings(): Drawings[] {
    const { scene, layout } = this;
    scene.loadAtlas('table', [[layout.table.width, { table: tableSvg(layout.table) }]]);
    return scoringDrawings(layout, scene.picture.view.scoring);
  }

  create(): void {
    const { scene, layout } = this;
    const { view } = scene.picture;
    const { width, height } = layout.table;
    const disc = (frame: string) => new TokenPiece(scene, frame).setLayer(10);
    this.cloth = scene.addBackdrop('table', layout.table);
    this.shelves = scene.add.graphics().setDepth(1);
    this.rings = { glow: new Highlights(scene, 'glow', 5, 1.62), cursor: new Highlights(scene, 'cursor', 5, 1.24) };
    this.enchantresses = allSeats(view.rounds.seats).map((seat) =>
      new Enchantress(scene, seat, Math.min(width, height) * 0.6).setLayer(10),
    );
    this.cards = new ScoreCards(scene, layout.cards);
    this.cauldron = new Cauldron(scene, this.potion.colour).setLayer(10);
    this.signs = { right: disc('right:red'), wrong: disc('wrong:red') };
    this.plate = disc('plate');
    this.hair = disc('hair:horse').setLayer(11);
    this.bottle = new Bottle(scene, layout.bottle, view.scoring);
    loadSpells(scene);
    this.finale = new Finale(scene, layout.table, this.enchantresses);
  }

  sync(): void {
    const { scene, potion } = this;
    const { view, marks } = scene.picture;
    const { phase } = view;
    this.layout = this.layOut();
    this.cards.show(phase.kind === 'over' ? phase.winners : [potion.seat]);
    if (this.potionsSeen !== view.opened.length) this.takeNextPotion();

    const isOver = phase.kind === 'over';
    const things = [this.cloth, this.shelves, this.cauldron, this.plate, this.hair, this.bottle, ...this.tokens];
    for (const thing of [...things, ...Object.values(this.signs)]) thing.setVisible(!isOver);
    this.rings.glow.show(isOver ? [] : (marks.lit ?? []), this.spots());
    this.rings.cursor.show([marks.cursor], this.spots());
    this.finale.show(isOver ? phase.winners : null);
    if (isOver) return;
    this.showPotion();
    this.strength = potion.score ?? marks.strength ?? this.strength;
    void this.bottle.fill(potion.colour, this.strength, potion.score !== null);
  }

  /** Sorts the tokens onto their shelves, and gives away nothing else. */
  shelve(): Promise<void> {
    this.layout = this.layOut();
    this.showPotion();
    return this.scene.wait(GLIDE.duration);
  }

  private takeNextPotion(): void {
    const { scene, potion } = this;
    this.potionsSeen = scene.picture.view.opened.length;
    this.strength = null;
    for (const token of this.tokens) token.destroy();
    this.tokens = potion.tokens.map((_, index) => new TokenPiece(scene, this.faceOf(index)).setLayer(20));
  }

  private faceOf(index: number): string {
    const { view, marks } = this.scene.picture;
    const token = at(this.potion.tokens, index);
    if (marks.flipped && token.colour !== this.potion.colour) return 'spoiler';
    return view.scoring === 'count' ? plainFrame(token.colour) : faceFrame(token, marks.pips ?? true);
  }

  private showPotion(): void {
    const { scene, layout, potion } = this;
    const { marks } = scene.picture;
    const { colour } = potion;
    const send = (piece: Piece, spot: Spot, circle = this.spots()[spot]) =>
      circle && void piece.setAlpha(marks.dimmed?.includes(spot) ? 0.32 : 1).goTo(circle, GLIDE);

    const thick = Math.min(layout.table.width, layout.table.height) * 0.021;
    this.shelves.clear();
    for (const shelf of SHELVES) {
      const inside = shelf === 'right' ? SHADES[colour].light : '#ddd6e6';
      drawTray(this.shelves, layout.shelves[shelf].frame, { inside, ...WOODEN }, thick);
      send(this.signs[shelf].setFace(`${shelf}:${colour}`), shelfSpot(shelf));
    }
    this.enchantresses.forEach((enchantress, seat) => {
      const place = seat === potion.seat ? layout.owner : null;
      enchantress.setPose(scene.echo.moods[seat] ?? 'casting').setVisible(place !== null);
      if (place) void enchantress.goTo(place, GLIDE);
    });
    send(this.cauldron.setContents(colour, potion.tokens.length), cauldronSpot(colour));
    send(this.plate, 'plate', layout.hair);
    send(this.hair.setFace(`hair:${potion.hair}`), HAIR_SPOT, beside(layout.hair, 0, 0, 0.8));
    this.tokens.forEach((token, index) => {
      send(token, tokenSpot(index));
      void token.turnOver(this.faceOf(index));
    });
  }

  async animate(event: EnchantressesEvent): Promise<unknown> {
    if (event.type === 'scored' && this.strength === null) await workOut(this);
    this.sync();
    this.scene.cue(this.scene.cueOf(event));
    if (event.type === 'opened') return pourOut(this);
    if (event.type === 'scored') return drinkUp(this, event.score);
    return event.type === 'over' && this.finale.celebrate(event.winners);
  }

  spots(): Spots {
    return scoringSpots(this.layout, this.potion);
  }

  toys(): Piece[] {
    return [
      ...this.tokens,
      this.hair,
      this.cauldron,
      ...this.enchantresses,
      ...this.cards.portraits,
      this.finale.prince,
    ];
  }

  spotAt(point: Point): Spot | undefined {
    const shelf = SHELVES.find((each) => contains(this.layout.shelves[each].frame, point));
    return shelf && shelfSpot(shelf);
  }

  /** The token that is being sorted can be taken to its shelf. */
  carried(): Piece | undefined {
    const { controls, picture } = this.scene;
    const isSorting = controls.some(({ spot }) => spot === shelfSpot('right') || spot === shelfSpot('wrong'));
    return isSorting ? this.tokens.find((_, index) => tokenSpot(index) === picture.marks.cursor) : undefined;
  }
}
