import { useContext } from 'preact/hooks';
import type { Icon } from '../../../learning/display';
import { IconView } from '../../kit/pictures';
import { PlayersContext } from './players';

export function Icons({ icons }: { readonly icons: readonly Icon[] }) {
  const avatars = useContext(PlayersContext).map(({ avatar }) => avatar);
  return (
    <>
      {icons.map((icon, index) => (
        <IconView key={index} icon={icon} avatars={avatars} />
      ))}
    </>
  );
}
