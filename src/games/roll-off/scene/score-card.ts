import { colourNumber, PAINT, type Shades } from '../../../art/palette';
import { beside, type Circle } from '../../../core/geometry';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import type { BoardScene } from '../../../render/board-scene';
import { Die } from '../../../render/die';
import { Numeral } from '../../../render/numeral';
import { Portrait } from '../../../render/portrait';
import type { Card } from '../layout';
import type { RollOffState } from '../rules';

/** Nobody has a colour yet: the order gives them out. */
export const FRAME: Shades = { light: PAINT.lilac, main: '#a77be0', dark: PAINT.plum };

const GLIDE = { duration: 500, ease: 'Sine.easeInOut' };

/** One player's row: her portrait, her dice and their sum. */
export class ScoreCard {
  readonly portrait: Portrait;
  readonly dice: Die[] = [];
  private readonly plate: Phaser.GameObjects.Container;
  private readonly pen: Phaser.GameObjects.Graphics;
  private readonly medal: Phaser.GameObjects.Container;
  private readonly signs: Record<'plus' | 'equals' | 'sum' | 'rank', Numeral>;

  constructor(
    private readonly scene: BoardScene,
    private readonly seat: Seat,
    { y, portrait }: Card,
  ) {
    const sign = () => new Numeral(scene);
    this.signs = { plus: sign(), equals: sign(), sum: sign(), rank: sign() };
    const { plus, equals, sum, rank } = this.signs;
    this.pen = scene.add.graphics();
    this.plate = scene.add.container(0, y, [this.pen, plus, equals, sum]);
    this.portrait = new Portrait(scene, seat, 'frame', portrait.radius * 2).setLayer(1);
    const disc = { x: 0, y: 0, radius: portrait.radius * 0.42 };
    this.medal = scene.add.container(0, y, [scene.addArt('medal', disc), rank]).setDepth(2);
  }

  show(view: RollOffState, card: Card): void {
    const { scene, seat, signs } = this;
    const rolls = at(view.rolls, seat);
    const sum = view.sums[seat] ?? null;
    const rank = view.order?.indexOf(seat);
    const isOnTurn = !view.order && seat === view.rounds.turn;
    const onCard = (circle: Circle, size = 1): Circle => ({ ...beside(circle, 0, 0, size), y: 0 });

    this.drawPlate(card, isOnTurn || rank === 0);
    signs.plus.write('+', onCard(card.plus), PAINT.plum);
    signs.equals.write('=', onCard(card.equals), PAINT.plum);
    signs.sum.write(sum ?? '?', onCard(card.sum, 0.68), sum === null ? FRAME.main : PAINT.ink);
    signs.rank.write((rank ?? 0) + 1, { x: 0, y: 0, radius: card.portrait.radius * 0.3 });
    const corner = beside(card.portrait, 0.72, 0.62, 1);
    this.medal.setVisible(rank !== undefined).setPosition(corner.x, corner.y);
    if (scene.hasMotion && this.plate.y !== card.y) scene.tweens.add({ targets: this.plate, y: card.y, ...GLIDE });
    else this.plate.setY(card.y);

    void this.portrait.setCrowned(rank === 0).goTo(card.portrait, GLIDE);
    for (const die of this.dice.splice(card.dice.length)) die.destroy();
    card.dice.forEach((place, index) => {
      const die = (this.dice[index] ??= new Die(scene).setLayer(1));
      die.setFace(rolls[index] ?? null).setVisible(index < rolls.length + Number(isOnTurn));
      void die.goTo(beside(place, 0, 0, 0.9), GLIDE);
    });
  }

  private drawPlate({ x, width, height, dice, sum }: Card, shines: boolean): void {
    const [left, top, tall] = [x - width / 2, -height * 0.45, height * 0.9];
    const { pen } = this;
    pen
      .clear()
      .fillStyle(colourNumber(PAINT.night), 0.2)
      .fillRoundedRect(left, top + tall / 14, width, tall, tall / 2);
    pen.fillStyle(colourNumber(shines ? '#fff3b8' : PAINT.cream)).fillRoundedRect(left, top, width, tall, tall / 2);
    pen.lineStyle(tall / (shines ? 18 : 36), colourNumber(shines ? PAINT.plum : '#d9c08f'));
    pen.strokeRoundedRect(left, top, width, tall, tall / 2).fillStyle(colourNumber(PAINT.sand));
    for (const { x, radius } of dice)
      pen.fillRoundedRect(x - radius * 0.75, -radius * 0.75, radius * 1.5, radius * 1.5, radius / 3);
    pen.fillStyle(0xffffff).fillCircle(sum.x, 0, sum.radius * 0.92);
    pen.lineStyle(sum.radius / 10, colourNumber(FRAME.main)).strokeCircle(sum.x, 0, sum.radius * 0.92);
  }
}
