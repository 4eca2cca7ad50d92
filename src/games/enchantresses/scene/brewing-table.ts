import { beside, type Circle, type Spots } from '../../../core/geometry';
import { at } from '../../../core/lists';
import { byColour, COLOURS, type Colour } from '../../../core/seats';
import type { Spot } from '../../../learning/display';
import type { Art } from '../../../render/art';
import type { Drawings } from '../../../render/atlas';
import { Die } from '../../../render/die';
import type { Piece } from '../../../render/piece';
import { playSpots } from '../layout';
import { playLayout, type PlayLayout } from '../play-layout';
import { cauldronSpot, DIE_SPOT, PRINCE_SPOT, seatSpot } from '../spots';
import { deck, DIE_FACES } from '../tokens';
import type { EnchantressesEvent } from '../types';
import { brewingDrawings, brewingTableSvg, DEPTH, laterDrawings } from './brewing-art';
import { animateBrewing } from './brewing-events';
import { BrewingLights, hasDie, whoActs } from './brewing-lights';
import { BrewingTokens } from './brewing-tokens';
import { Cauldron } from './cauldron';
import { tokenFaces } from './drawings';
import { Enchantress } from './enchantress';
import type { EnchantressesScene } from './enchantresses-scene';
import { Prince } from './prince';
import type { Table } from './table';

export class BrewingTable implements Table {
  readonly layout: PlayLayout;
  enchantresses!: Enchantress[];
  cauldrons!: Record<Colour, Cauldron>;
  tokens!: BrewingTokens;
  die!: Die;
  prince!: Prince;
  private lights!: BrewingLights;
  private owned!: Art[];
  private turnsSeen = -1;

  constructor(readonly scene: EnchantressesScene) {
    this.layout = playLayout(scene.picture.view.rounds.seats, scene.box);
  }

  private faces(): Drawings[] {
    return [[this.layout.cauldrons.red.hover.radius * 2.4, tokenFaces(deck(this.scene.picture.view.scoring))]];
  }

  drawings(): Drawings[] {
    const { scene, layout } = this;
    scene.loadAtlas('table', [[layout.table.width, { table: brewingTableSvg(layout) }]]);
    return [...brewingDrawings(layout), ...(scene.picture.view.openHands ? this.faces() : [])];
  }

  create(): void {
    const { scene, layout } = this;
    const { view } = scene.picture;
    // With secret hands, no face is seen until somebody calls.
    scene.loadAtlas('later', [...laterDrawings(layout), ...(view.openHands ? [] : this.faces())]);
    scene.addBackdrop('table', layout.table).setDepth(DEPTH.table);
    this.lights = new BrewingLights(scene, layout);
    this.enchantresses = layout.seats.map(({ enchantress }, seat) =>
      new Enchantress(scene, seat, enchantress.radius * 2).setLayer(DEPTH.pieces),
    );
    this.owned = this.enchantresses.map((enchantress) => enchantress.addArt('cauldron:red', 33, 29, 32));
    this.cauldrons = byColour((colour) =>
      new Cauldron(scene, colour).setLayer(DEPTH.pieces).place(layout.cauldrons[colour].pot),
    );
    this.tokens = new BrewingTokens(scene, layout);
    const faces = DIE_FACES.map((face) => `die:${face}`);
    this.die = new Die(scene, faces).setLayer(DEPTH.signs).place(beside(layout.die, 0, 0, 0.8));
    this.prince = new Prince(scene, layout.prince).setLayer(DEPTH.signs + 1);
    if (view.rounds.turnsPlayed === 0 && view.face === null && scene.hasMotion) void this.prince.rideIn(this.limelight);
  }

  /** Where the prince comes to be looked at. */
  private get limelight(): Circle {
    const { x, y, width, height } = this.layout.table;
    const radius = Math.min(width * 0.24, height * 0.3);
    return { x: x + width * 0.27, y: y + height - radius * 1.1, radius };
  }

  sync(): void {
    void this.show();
    const { view } = this.scene.picture;
    if (view.face !== null || view.phase.kind !== 'roll' || this.turnsSeen === view.rounds.turnsPlayed) return;
    this.turnsSeen = view.rounds.turnsPlayed;
    void this.die.beckon();
    for (const colour of COLOURS) void this.cauldrons[colour].bubble(2 + Math.min(5, view.cauldronSizes[colour]));
  }

  /** Resolves when the tokens have arrived. */
  show(): Promise<unknown> {
    const { scene, layout } = this;
    const { view, marks } = scene.picture;
    const actor = whoActs(view);
    const { lit = [], dimmed = [] } = marks;
    const alphaOf = (spot: Spot) => (dimmed.includes(spot) ? 0.32 : 1);

    this.enchantresses.forEach((enchantress, seat) => {
      const size = actor === null || actor === seat ? 1 : 0.88;
      const cauldron = view.secrets[seat]?.cauldron;
      enchantress
        .setPose(scene.echo.moods[seat] ?? (actor === seat ? 'casting' : 'calm'))
        .setAlpha(alphaOf(seatSpot(seat)));
      at(this.owned, seat)
        .setVisible(cauldron !== undefined)
        .draw(`cauldron:${cauldron ?? 'red'}`);
      void enchantress.goTo(beside(at(layout.seats, seat).enchantress, 0, 1 - size, size));
    });
    for (const colour of COLOURS)
      this.cauldrons[colour].setContents(colour, view.cauldronSizes[colour]).setAlpha(alphaOf(cauldronSpot(colour)));
    this.die.setFace(view.face && `die:${view.face}`).setVisible(hasDie(view));
    this.prince.attend(lit.includes(PRINCE_SPOT) ? this.limelight : null);

    this.lights.show();
    return this.tokens.deal();
  }

  animate(event: EnchantressesEvent): Promise<unknown> {
    return animateBrewing(this, event);
  }

  spots(): Spots {
    return playSpots(this.layout);
  }

  toys(): Piece[] {
    return [...this.enchantresses, ...Object.values(this.cauldrons), this.die, this.prince];
  }

  pieceOn(spot: Spot): Piece | undefined {
    return spot === DIE_SPOT ? this.die : undefined;
  }
}
