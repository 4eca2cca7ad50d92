import { guideSvg, type Mood } from '../../art/guide';
import { svgUrl } from '../../art/pieces';
import './pictures.css';

export function Guide({ mood }: { readonly mood: Mood }) {
  return <img class="picture-fill" src={svgUrl(guideSvg(mood))} alt="" draggable={false} />;
}
