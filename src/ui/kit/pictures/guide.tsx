import { guideSvg, type Mood } from '../../../art/guide';
import { svgUrl } from '../../../art/pieces';
import './pictures.css';

/** A browser forgets a picture that nothing holds, and would build hers again at each change of mood. */
const held = new Map<Mood, HTMLImageElement>();

export function Guide({ mood }: { readonly mood: Mood }) {
  const image = held.get(mood) ?? Object.assign(new Image(), { src: svgUrl(guideSvg(mood)) });
  held.set(mood, image);
  return <img class="picture-fill" src={image.src} alt="" draggable={false} />;
}
