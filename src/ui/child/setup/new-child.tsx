import { useState } from 'preact/hooks';

import type { Child } from '../../../learning/progress';
import { t } from '../../../i18n/index';
import { adoptGuestPlay } from '../../../storage/guest-play';

import { Sheet } from '../../kit/sheet';
import { TilePages } from '../../kit/tile-pages';
import { useSpoken } from '../../kit/use-speech';
import { Avatar, IconView } from '../../kit/pictures';
import { useServices } from '../../kit/services';
import { PicturePicker } from './picture-picker';

const AGES = [4, 5, 6, 7];
const LONGEST_NAME = 40;

interface Props {
  readonly onAdded: (child: Child) => void;
  readonly onBack: () => void;
}

/** A picture, then an age; the name is optional. */
export function NewChild({ onAdded, onBack }: Props) {
  const [avatar, setAvatar] = useState<string | null>(null);
  if (avatar === null) return <PicturePicker onPick={setAvatar} onBack={onBack} />;
  return <AgePicker avatar={avatar} onAdded={onAdded} onBack={() => setAvatar(null)} />;
}

function AgePicker({ avatar, onAdded, onBack }: Props & { readonly avatar: string }) {
  const { progress, host } = useServices();
  const [name, setName] = useState('');
  const title = useSpoken('app:say.age');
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
    <Sheet title={title} onBack={onBack}>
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
