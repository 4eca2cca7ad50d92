import type { Art } from '../../../render/art';
import { disc, type Sprite } from '../../../render/sprite';
import type { Circle } from '../../game';
import { circleIn, type Area } from '../areas';

export const inArea = (key: string, art: Art, area: Area): Sprite => {
  const { x, y } = circleIn(area);
  return { key, art, x, y, width: area.width, height: area.height };
};

/** A light stays on the stage while it is off, since a sprite that leaves fades out on top of the rest. */
export const lamp = (key: string, art: Art, place: Circle, isOn: boolean): Sprite => ({
  ...disc(key, art, place),
  alpha: isOn ? 1 : 0,
  isSoft: true,
});
