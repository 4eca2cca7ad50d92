import { avatarUrl } from '../../../art/avatars';
import './pictures.css';

export function Avatar({ id }: { readonly id: string }) {
  return <img class="picture-fill" src={avatarUrl(id)} alt="" draggable={false} />;
}
