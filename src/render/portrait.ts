import { avatarUrl } from '../art/avatars';
import { PAINT, type Shades } from '../art/palette';
import { dot, ring, svg } from '../art/svg';
import { loadPicture, type Art } from './art';
import type { BoardScene } from './board-scene';
import { Piece } from './piece';

export const portraitFrameSvg = ({ light, main, dark }: Shades): string =>
  svg(
    `<g opacity=".22">${dot(50, 53, 46, PAINT.ink)}</g>`,
    ring(50, 49, 45, main, dark),
    ring(50, 49, 38, light, PAINT.white),
  );

/** Queues a seat's avatar and returns its frame. The board does not wait for it. */
export function loadAvatar(scene: BoardScene, seat: number, width: number): string {
  const id = scene.picture.avatars[seat] ?? '';
  loadPicture(scene, `avatar:${id}`, avatarUrl(id), width * scene.resolution);
  return `avatar:${id}`;
}

/** A seat's own picture in a round frame, under her hat. */
export class Portrait extends Piece {
  private readonly crown: Art;

  /** `width` is the largest that it will be. */
  constructor(scene: BoardScene, seat: number, frame: string, width: number) {
    super(scene, 40);
    this.addArt(frame);
    this.addArt(loadAvatar(scene, seat, width * 0.66), 0, -2, 66);
    const hat = scene.hatOf(seat);
    if (hat) this.addArt(hat, 10, -52, 62).setAngle(12);
    this.crown = this.addArt('crown', -30, -40, 55).setAngle(-32).setVisible(false);
    this.voice = 'giggle';
  }

  setCrowned(isCrowned: boolean): this {
    this.crown.setVisible(isCrowned);
    return this;
  }
}
