import { useState } from 'preact/hooks';
import { AVATARS } from '../../../art/avatars';
import type { Child } from '../../../learning/progress';
import { t } from '../../../i18n/index';
import { adoptGuestPlay } from '../../../storage/guest-play';
import { playerName } from '../../kit/names';
import { Sheet } from '../../kit/sheet';
import { TilePages } from '../../kit/tile-pages';
import { useSpoken } from '../../kit/use-speech';
import { Avatar, IconView } from '../../kit/pictures';
import { useServices } from '../../kit/services';

const AGES = [4, 5, 6, 7];
const LONGEST_NAME = 40;

/** A picture, then an age; the name is optional. */
export function NewChild({
  onAdded,
  onBack,
}: {
  readonly onAdded: (child: Child) => void;
  readonly onBack: () => void;
}) {
  const { progress, host } = useServices();
  const [avatar, setAvatar] = useState<string | null>(null);
  const [name, setName] = useState('');
  const title = useSpoken(avatar === null ? 'app:say.picture' : 'app:say.age');

  if (avatar === null) {
    // A child who cannot read finds herself by her picture, so those in use are not offered while others are left.
    const free = AVATARS.filter((id) => progress.children().every((child) => child.avatar !== id));
    const tiles = (free.length > 0 ? free : AVATARS).map((id) => ({
      id,
      label: playerName({ avatar: id }),
      picture: <Avatar id={id} />,
      play: 'picture',
      onPress: () => setAvatar(id),
    }));
    return (
      <Sheet title={title} onBack={onBack}>
        <TilePages tiles={tiles} />
      </Sheet>
    );
  }

  const ages = AGES.map((age) => ({
    id: String(age),
    label: t('app:years', { count: age }),
    picture: (
      <span class="age" aria-hidden="true">
        {age}
        <IconView icon={{ kind: 'dots', count: age }} avatars={[]} />
      </span>
    ),
    play: 'age',
    onPress() {
      const child = progress.addChild({ avatar, age, name: name.trim() });
      adoptGuestPlay(host.matches, progress, child);
      onAdded(child);
    },
  }));
  return (
    <Sheet title={title} onBack={() => setAvatar(null)}>
      <label class="card naming">
        <Avatar id={avatar} />
        <span>{t('app:name')}</span>
        <input
          value={name}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <TilePages tiles={ages} />
    </Sheet>
  );
}
