import type { Sprite } from '../../../render/sprite';
import type { Box } from '../../game';
import { drawPlay } from './draw-play';
import { drawScoring } from './draw-scoring';
import type { StagedPicture } from './echo';

export function draw(picture: StagedPicture, box: Box): Sprite[] {
  const { opened } = picture.view;
  const potion = opened[opened.length - 1];
  return potion ? drawScoring(picture, potion, box) : drawPlay(picture, box);
}
