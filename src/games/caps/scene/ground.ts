import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';

/** All of a board that never moves. Where the camera comes close, a second, finer texture follows once play has begun. */
export class Ground {
  private image: Art | undefined;
  private isNearLoaded = false;

  constructor(
    private readonly scene: BoardScene,
    private readonly svg: string,
    private readonly closestZoom: number,
  ) {
    scene.loadAtlas('ground', [[scene.box.width, { ground: svg }]], scene.pixelRatio);
  }

  create(): void {
    const { scene, closestZoom } = this;
    this.image = scene.addBackdrop('ground', { x: 0, y: 0 });
    if (closestZoom === 1) return;
    scene.loadAtlas('near', [[scene.box.width, { 'ground:near': this.svg }]], scene.pixelRatio * closestZoom);
    scene.load.once('complete', () => (this.isNearLoaded = true));
  }

  update(): void {
    const isNear = this.isNearLoaded && this.scene.cameras.main.zoom > this.scene.pixelRatio * 1.25;
    this.image?.draw(isNear ? 'ground:near' : 'ground').setDisplaySize(this.scene.box.width, this.scene.box.height);
  }
}
