import { houseSvg } from '../../../art/garden';
import { hatSvg } from '../../../art/hats';
import { stickerUrl } from '../../../art/stickers';
import { STORY_STICKERS } from '../../../art/story-stickers';
import { svgUrl } from '../../../art/svg';
import { presentsOf } from '../../../garden/presents';
import { t } from '../../../i18n';
import { GUEST } from '../../../progress/store';
import type { PlayerView } from '../../../session/view';
import { playerName } from '../../kit/names';
import { Avatar } from '../../kit/pictures';
import { InlineArt } from '../../kit/pictures/inline-art';
import { useServices } from '../../kit/services';
import { belongingsOf } from '../garden/belongings';

interface Props {
  readonly people: readonly NonNullable<PlayerView['person']>[];
  /** The lesson's sticker, if it was earned. */
  readonly sticker: string | null;
  readonly onGarden: (child: string) => void;
}

/** Each child's sticker or new hat, which leads to her garden. A locked link has no way there. */
export function Prizes({ people, sticker, onGarden }: Props) {
  const { host, progress } = useServices();
  const stickerPicture = sticker && <img src={stickerUrl(sticker)} alt={t(`avatars:sticker.${sticker}`)} />;
  if (host.locked) return <>{stickerPicture}</>;

  // A story's sticker stays on the map, so it is no reason to go to the garden.
  const staysOnMap = sticker !== null && STORY_STICKERS.includes(sticker);
  // Guests share one garden.
  const owners = people.filter((person, index) => people.findIndex(({ child }) => child === person.child) === index);
  const prizes = owners.map((person) => {
    const owner = person.child ?? GUEST;
    const hat = hatSvg(
      presentsOf(belongingsOf(progress, owner))
        .filter(({ kind }) => kind === 'hat')
        .pop()?.id,
    );
    const hatPicture = hat && <img src={svgUrl(hat)} alt={t('app:newHat')} />;
    const picture = staysOnMap ? hatPicture : (stickerPicture ?? hatPicture);
    return (
      picture && (
        <button data-aside key={owner} type="button" class="prize-link" onClick={() => onGarden(owner)}>
          {picture}
          <span class="chunky prize-door" aria-hidden="true">
            {owners.length > 1 ? <Avatar id={person.avatar} /> : <InlineArt svg={houseSvg()} />}
          </span>
          <span class="visually-hidden">
            {t('app:garden')} {owners.length > 1 && playerName(person)}
          </span>
        </button>
      )
    );
  });
  return (
    <>
      {staysOnMap && stickerPicture}
      {prizes}
    </>
  );
}
