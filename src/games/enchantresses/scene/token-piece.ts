import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { Piece } from '../../../render/piece';

export const BACK = 'token:back';

export class TokenPiece extends Piece {
  /** On the brewing table, whose hand or which cauldron has it. */
  holder = '';
  /** The frame that it shows, or is turning over to. */
  face = BACK;
  private readonly art: Art;

  constructor(scene: BoardScene, face: string) {
    super(scene);
    this.art = this.addArt((this.face = face));
  }

  setFace(face: string): this {
    this.art.draw((this.face = face));
    return this;
  }

  async turnOver(face: string): Promise<void> {
    if (face === this.face) return;
    if (!this.scene.hasMotion) return void this.setFace(face);
    this.face = face;
    await this.flourish(
      { scaleX: 0, scaleY: 1.15, duration: 130, ease: 'Sine.easeIn' },
      { scale: 1, duration: 150, onStart: () => this.showFace() },
    );
    this.showFace();
  }

  /** It may have left the table while it turned. */
  private showFace(): void {
    if (this.active) this.art.draw(this.face);
  }

  protected override rest(): void {
    super.rest();
    this.showFace();
  }
}
