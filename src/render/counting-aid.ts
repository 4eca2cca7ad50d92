import { GROUP_FILLS } from '../art/counters';
import { colourNumber, PAINT } from '../art/palette';
import { beside, type Circle, type Spots } from '../core/geometry';
import { at, last, repeat } from '../core/lists';
import type { Aid, Marks } from '../learning/display';
import { aidLayout, freerEdge, type AidLayout, type Edge } from './aid-layout';
import type { BoardScene } from './board-scene';
import { sparkle } from './effects';
import { Highlights } from './highlights';
import { Numeral } from './numeral';

const DEPTH = 4000;
const INK = colourNumber(PAINT.ink);

/** A large die, ten-frames or a number line, laid over any board, and the numbers on all that she has counted. */
export class CountingAid {
  spots: Spots = {};
  private readonly card: Phaser.GameObjects.Container;
  private readonly pen: Phaser.GameObjects.Graphics;
  private readonly shade: Phaser.GameObjects.Graphics;
  private readonly rings: Highlights;
  private readonly cursor: Highlights;
  private readonly numerals: Numeral[] = [];
  private counted = 0;
  private edge: Edge = 'bottom';

  constructor(private readonly scene: BoardScene) {
    const { width, height } = scene.box;
    this.shade = scene.add.graphics().setDepth(DEPTH).fillStyle(colourNumber(PAINT.lilac), 0.72);
    this.shade.fillRoundedRect(0, 0, width, height, Math.min(width, height) / 15);
    this.pen = scene.add.graphics();
    this.card = scene.add.container(0, 0, [this.pen]).setDepth(DEPTH);
    this.rings = new Highlights(scene, 'glow', DEPTH + 1, 1.42);
    this.cursor = new Highlights(scene, 'cursor', DEPTH + 1, 1.08);
    scene.onRest(this.card, () => this.card.setScale(1).setPosition(0, 0));
  }

  show({ aid, lit = [], dimmed = [], counted = [], cursor }: Marks, board: Spots): void {
    const { scene } = this;
    if (aid && Object.keys(this.spots).length === 0) {
      const marked = [...lit, ...dimmed, ...counted].flatMap((spot) => board[spot] ?? []);
      this.edge = freerEdge(aid, scene.box, marked.length > 0 ? marked : Object.values(board));
      if (scene.hasMotion) this.bringIn(aid, board);
    }
    this.pen.clear();
    for (const numeral of this.numerals) numeral.setVisible(false);
    this.spots = {};
    if (aid) this.draw(aid);
    this.shade.setVisible(aid?.kind === 'pips');
    this.rings.show(lit, this.spots);
    this.cursor.show([cursor], this.spots);

    // A pip or a counter turns gold; a piece of the board gets a badge.
    const badges = counted.flatMap(
      (spot) => this.spots[spot] ?? (board[spot] ? beside(board[spot], 0.62, -0.62, 0.52) : []),
    );
    badges.forEach((badge, index) => {
      this.pen.fillStyle(INK).fillCircle(badge.x, badge.y, badge.radius * 0.92);
      this.pen.fillStyle(colourNumber(PAINT.gold)).fillCircle(badge.x, badge.y, badge.radius * 0.82);
      this.write(index + 1, beside(badge, 0, 0, 0.64));
    });
    if (badges.length > this.counted) void sparkle(scene, last(badges), 6);
    this.counted = badges.length;
  }

  /** The large die grows out of the one that she threw; the others slide in. */
  private bringIn(aid: Aid, { die }: Spots): void {
    const { scene, card } = this;
    const { width, height } = scene.box;
    const scale = die ? (die.radius * 1.2) / aidLayout(aid, scene.box).card.width : 1;
    if (aid.kind === 'pips' && die)
      card.setScale(scale).setPosition(die.x - (width * scale) / 2, die.y - (height * scale) / 2);
    else card.setY(height / (this.edge === 'top' ? -4 : 4));
    scene.tweens.add({ targets: card, x: 0, y: 0, scale: 1, duration: 300, ease: 'Back.easeOut' });
  }

  private draw(aid: Aid): void {
    const layout = aidLayout(aid, this.scene.box, this.edge);
    const { x, y, width, height } = layout.card;
    const corner = Math.min(width, height) * 0.18;
    const nameOf = (index: number) => (aid.kind === 'number-line' ? `number:${aid.from + index}` : `count:${index}`);
    this.spots = Object.fromEntries(layout.cells.map((cell, index) => [nameOf(index), cell]));
    this.pen.fillStyle(0x7a5a36).fillRoundedRect(x - 3, y - 3, width + 6, height + 11, corner + 3);
    this.pen.fillStyle(colourNumber(PAINT.cream)).fillRoundedRect(x, y, width, height, corner);

    if (aid.kind === 'number-line') this.drawLine(aid.from, layout.cells);
    else if (aid.kind === 'pips')
      for (const pip of layout.cells) this.pen.fillStyle(INK).fillCircle(pip.x, pip.y, pip.radius);
    else this.drawFrames(aid.groups, aid.taken ?? 0, layout);
  }

  private drawFrames(groups: readonly number[], taken: number, { frames, cells }: AidLayout): void {
    const { pen } = this;
    const line = at(cells, 0).radius / 12;
    for (const { x, y, width, height } of frames) pen.fillStyle(0xffffff).fillRect(x, y, width, height);
    for (const { x, y, radius } of cells)
      pen.lineStyle(line, 0xb5a3c9).strokeRect(x - radius, y - radius, 2 * radius, 2 * radius);
    for (const { x, y, width, height } of frames) pen.lineStyle(line * 2, INK).strokeRect(x, y, width, height);
    const counters = groups.flatMap((size, group) => repeat(at(GROUP_FILLS, group % GROUP_FILLS.length), size));
    counters.forEach((fill, index) => {
      const { x, y, radius } = beside(at(cells, index), 0, 0, 0.72);
      const isTaken = index >= counters.length - taken;
      pen.fillStyle(colourNumber(fill), isTaken ? 0.3 : 1).fillCircle(x, y, radius);
      pen.lineStyle(line * 1.5, INK, isTaken ? 0.3 : 1).strokeCircle(x, y, radius);
      if (!isTaken) return;
      pen.lineStyle(line * 2.5, INK).lineBetween(x - radius, y - radius, x + radius, y + radius);
      pen.lineBetween(x - radius, y + radius, x + radius, y - radius);
    });
  }

  private drawLine(from: number, cells: readonly Circle[]): void {
    const { x: left, y, radius } = at(cells, 0);
    const rail = y - radius * 1.45;
    this.pen.lineStyle(radius / 6, INK).lineBetween(left - radius * 0.7, rail, last(cells).x + radius * 0.7, rail);
    cells.forEach((cell, index) => {
      const tick = radius * ((from + index) % 5 === 0 ? 0.46 : 0.26);
      this.pen.lineBetween(cell.x, rail - tick, cell.x, rail + tick);
      this.write(from + index, beside(cell, 0, 0, 0.68));
    });
  }

  private write(value: number, circle: Circle): void {
    let numeral = this.numerals.find(({ visible }) => !visible);
    if (!numeral) {
      numeral = new Numeral(this.scene);
      this.numerals.push(numeral);
      this.card.add(numeral);
    }
    numeral.write(value, circle);
  }
}
