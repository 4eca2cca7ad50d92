import { beside } from '../../../core/geometry';
import type { Colour } from '../../../core/seats';
import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { bubbles } from '../../../render/effects';
import { Piece } from '../../../render/piece';
import { BREWS } from './props';

export class Cauldron extends Piece {
  private readonly pot: Art;
  private readonly brew: Art;

  constructor(
    scene: BoardScene,
    private colour: Colour,
  ) {
    super(scene, 44);
    this.pot = this.addArt(`cauldron:${colour}`, 0, -1.5);
    this.brew = this.addArt('brew:0', 0, -1.5).trim(18, 0, 82, 40);
    this.addArt('fire', 0, 6.5).trim(12, 64, 88, 100);
    this.voice = 'bubble';
  }

  setContents(colour: Colour, tokens: number): this {
    this.colour = colour;
    this.pot.draw(`cauldron:${colour}`);
    this.brew.setVisible(tokens > 0).draw(`brew:${tokens % BREWS.length}`);
    return this;
  }

  bubble(count = 7): Promise<void> {
    return bubbles(this.scene, beside(this.home, 0, -0.55, 1), [this.colour], count);
  }

  splash(): Promise<void> {
    void this.bubble(12);
    return this.squash();
  }

  override poke(): void {
    super.poke();
    void this.bubble();
  }
}
