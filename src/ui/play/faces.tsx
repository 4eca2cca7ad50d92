import type { Face } from '../../learning/display';
import { FaceView } from '../pictures';
import { useCast } from './cast';

export function Faces({ faces }: { readonly faces: readonly Face[] }) {
  const { avatars } = useCast();
  return (
    <>
      {faces.map((face, index) => (
        <FaceView key={index} face={face} avatars={avatars} />
      ))}
    </>
  );
}
