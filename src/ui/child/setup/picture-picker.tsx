import { AVATARS } from '../../../art/avatars';
import { playerName } from '../../kit/names';
import { Avatar } from '../../kit/pictures';
import { useServices } from '../../kit/services';
import { Sheet } from '../../kit/sheet';
import { TilePages } from '../../kit/tile-pages';
import { useSpoken } from '../../kit/use-speech';

interface Props {
  readonly onPick: (avatar: string) => void;
  readonly onBack: () => void;
}

/** A child who cannot read finds herself by her picture, so those in use are not offered while others are left. */
export function PicturePicker({ onPick, onBack }: Props) {
  const { progress } = useServices();
  const free = AVATARS.filter((id) => progress.children().every((child) => child.avatar !== id));
  const tiles = (free.length > 0 ? free : AVATARS).map((id) => ({
    id,
    label: playerName({ avatar: id }),
    picture: <Avatar id={id} />,
    play: 'picture',
    onPress: () => onPick(id),
  }));
  return (
    <Sheet title={useSpoken('app:say.picture')} onBack={onBack}>
      <TilePages tiles={tiles} />
    </Sheet>
  );
}
