import { avatarUrl } from '../../../art/avatars';
import { houseSvg, PRESENT } from '../../../art/garden';
import { svgUrl } from '../../../art/svg';
import { presentsOf } from '../../../garden/presents';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { GUEST } from '../../../progress/store';
import { useServices } from '../../kit/services';
import { belongingsOf } from '../garden/belongings';

interface Props {
  readonly child: Child | undefined;
  readonly hasPictures: boolean;
  readonly onGarden: (child: string) => void;
}

/** Her house, with a present at the door while one is waiting. */
export function GardenCover({ child, hasPictures, onGarden }: Props) {
  const { progress } = useServices();
  const owner = child?.id ?? GUEST;
  const hasPresent = hasPictures && presentsOf(belongingsOf(progress, owner)).length > 0;
  const caller = hasPresent ? svgUrl(PRESENT) : child && avatarUrl(child.avatar);
  return (
    <button type="button" class="cover card garden-cover" onClick={() => onGarden(owner)}>
      <span class="garden-picture" aria-hidden="true">
        {hasPictures && <img class="garden-house" src={svgUrl(houseSvg())} alt="" draggable={false} />}
        {hasPictures && caller && <img class="garden-caller" src={caller} alt="" draggable={false} />}
      </span>
      <span>{t('app:garden')}</span>
      {hasPresent && <span class="visually-hidden">{t('app:presentWaits')}</span>}
    </button>
  );
}
