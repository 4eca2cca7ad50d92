import { beside, type Area, type Circle, type Spots } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { byColour, COLOURS, type Colour, type Seat } from '../../../core/seats';
import type { Spot } from '../../../learning/display';
import type { Art } from '../../../render/art';
import type { Drawings } from '../../../render/atlas';
import { Die } from '../../../render/die';
import { Highlights } from '../../../render/highlights';
import type { Piece } from '../../../render/piece';
import { playSpots } from '../layout';
import { playLayout, type PlayLayout } from '../play-layout';
import { cauldronSpot, DIE_SPOT, PRINCE_SPOT, seatSpot } from '../spots';
import { deck, DIE_FACES } from '../tokens';
import type { EnchantressesEvent, EnchantressesView } from '../types';
import { brewingDrawings, brewingTableSvg, DEPTH, laterDrawings } from './brewing-art';
import { animateBrewing } from './brewing-events';
import { BrewingTokens } from './brewing-tokens';
import { Cauldron } from './cauldron';
import { tokenFaces } from './drawings';
import { Enchantress } from './enchantress';
import type { EnchantressesScene } from './enchantresses-scene';
import { Prince } from './prince';
import type { Table } from './table';
import { onSwag } from './token-slots';

/** A gift and a reply are chosen out of turn, and the light follows whoever must choose. */
function whoActs({ phase, rounds }: EnchantressesView): Seat | null {
  if (phase.kind === 'scoring') return null;
  if (phase.kind === 'gift') return phase.from;
  return phase.kind === 'reply' ? phase.partner : rounds.turn;
}

export class BrewingTable implements Table {
  readonly layout: PlayLayout;
  enchantresses!: Enchantress[];
  cauldrons!: Record<Colour, Cauldron>;
  tokens!: BrewingTokens;
  die!: Die;
  prince!: Prince;
  private lights!: Record<'sunburst' | 'shine' | 'shadow' | 'wanted' | 'shout' | 'trail', Highlights>;
  private borders!: Phaser.GameObjects.Graphics;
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
    this.borders = scene.add.graphics().setDepth(DEPTH.lights);
    this.lights = {
      sunburst: new Highlights(scene, 'sunburst', DEPTH.sunburst, 1.2),
      shine: new Highlights(scene, 'shine', DEPTH.lights, 1.5),
      shadow: new Highlights(scene, 'die-shadow', DEPTH.lights + 1, 1.1),
      wanted: new Highlights(scene, 'wanted', DEPTH.signs, 0.8),
      shout: new Highlights(scene, 'shout', DEPTH.signs),
      trail: new Highlights(scene, 'star-dust', DEPTH.pieces + 1),
    };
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
    const { scene, layout, lights } = this;
    const { view, marks } = scene.picture;
    const { phase } = view;
    const [actor, spots] = [whoActs(view), this.spots()];
    const { lit = [], dimmed = [] } = marks;
    const alphaOf = (spot: Spot) => (dimmed.includes(spot) ? 0.32 : 1);
    const awaitsRoll = phase.kind === 'roll' && view.face === null;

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
    this.die.setFace(view.face && `die:${view.face}`).setVisible(awaitsRoll || view.face !== null);
    this.prince.attend(lit.includes(PRINCE_SPOT) ? this.limelight : null);

    const aimedAt = 'cauldron' in phase ? phase.cauldron : undefined;
    const { caller } = scene.echo;
    lights.sunburst.show([actor === null ? undefined : seatSpot(actor)], spots);
    lights.shine.show(
      [
        ...lit.filter((spot) => spot.startsWith('cauldron') || spot === DIE_SPOT),
        aimedAt && cauldronSpot(aimedAt),
        awaitsRoll ? DIE_SPOT : undefined,
      ],
      spots,
    );
    lights.shadow.show([this.die.visible ? DIE_SPOT : undefined], { [DIE_SPOT]: beside(layout.die, 0, 0.25, 1) });
    lights.wanted.show(
      [phase.kind === 'hold' ? aimedAt : undefined],
      byColour((colour) => layout.cauldrons[colour].hover),
    );
    lights.shout.show(
      ['shout'],
      caller === undefined ? {} : { shout: beside(at(layout.seats, caller).enchantress, 0.7, -0.5, 0.42) },
    );
    const trail = this.trail();
    lights.trail.show(Object.keys(trail), trail);
    this.outline([
      ...layout.seats.flatMap(({ hand }, seat) => (lit.includes(seatSpot(seat)) ? hand : [])),
      ...COLOURS.flatMap((colour) => (lit.includes(cauldronSpot(colour)) ? layout.cauldrons[colour].pile : [])),
    ]);
    return this.tokens.deal();
  }

  /** Star dust that grows towards whoever is to get a token. */
  private trail(): Spots {
    const { phase, rounds } = this.scene.picture.view;
    const ends =
      phase.kind === 'gift'
        ? [phase.from, phase.to]
        : 'partner' in phase && (phase.kind === 'offer' ? [rounds.turn, phase.partner] : [phase.partner, rounds.turn]);
    if (!ends || this.scene.echo.isHandedOver) return {};
    const [from, to] = [at(ends, 0), at(ends, 1)];
    const stars = 3 + 3 * Math.abs(from - to);
    return Object.fromEntries(
      range(1, stars).map((n) => [n, onSwag(this.layout, from, to, (n + 0.5) / (stars + 2), 0.1 + (0.12 * n) / stars)]),
    );
  }

  /** A golden border round a tray, where a ring would cross the tokens that she is to count. */
  private outline(trays: readonly Area[]): void {
    this.borders.clear();
    for (const { x, y, width, height } of trays) {
      this.borders.lineStyle(height * 0.18, 0x6b3fa0).strokeRoundedRect(x, y, width, height, height * 0.23);
      this.borders.lineStyle(height * 0.11, 0xffe14d).strokeRoundedRect(x, y, width, height, height * 0.23);
    }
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
