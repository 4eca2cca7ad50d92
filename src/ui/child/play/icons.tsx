import type { Icon } from '../../../learning/display';
import { IconView } from '../../kit/pictures';
import { useCast } from './cast';

export function Icons({ icons }: { readonly icons: readonly Icon[] }) {
  const { avatars } = useCast();
  return (
    <>
      {icons.map((icon, index) => (
        <IconView key={index} icon={icon} avatars={avatars} />
      ))}
    </>
  );
}
