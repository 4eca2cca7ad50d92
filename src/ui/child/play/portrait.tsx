import { hatSvg } from '../../../art/hats';
import { svgUrl } from '../../../art/svg';
import { Avatar } from '../../kit/pictures';

/** A player's picture under her hat. Its box must be positioned. */
export function Portrait({ avatar, hat }: { readonly avatar: string; readonly hat?: string }) {
  const drawing = hatSvg(hat);
  return (
    <>
      <Avatar id={avatar} />
      {drawing && <img class="portrait-hat" src={svgUrl(drawing)} alt="" draggable={false} />}
    </>
  );
}
