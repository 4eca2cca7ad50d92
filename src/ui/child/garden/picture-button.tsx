import { avatarUrl } from '../../../art/avatars';
import { hatSvg } from '../../../art/hats';
import { stickerUrl } from '../../../art/stickers';
import { svgUrl } from '../../../art/svg';
import { STARTER_ART } from '../../../art/garden-things';
import type { Hat } from '../../../garden/hats';
import type { ThingId } from '../../../garden/things';

export const hatUrl = (hat: Hat): string => svgUrl(hatSvg(hat) ?? '');

export function thingUrl(id: ThingId, avatar: string): string {
  const drawing = STARTER_ART[id];
  return id === 'me' ? avatarUrl(avatar) : drawing ? svgUrl(drawing.day) : stickerUrl(id);
}

interface Props {
  readonly url: string;
  readonly label: string;
  readonly isPressed?: boolean;
  readonly isExpanded?: boolean;
  readonly isDisabled?: boolean;
  readonly onPress: () => void;
}

export function PictureButton({ url, label, isPressed, isExpanded, isDisabled, onPress }: Props) {
  return (
    <button
      type="button"
      class="chunky picture-button"
      aria-label={label}
      aria-pressed={isPressed}
      aria-expanded={isExpanded}
      title={label}
      disabled={isDisabled}
      onClick={onPress}
    >
      <img src={url} alt="" draggable={false} />
    </button>
  );
}
