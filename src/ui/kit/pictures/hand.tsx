import { HAND_SVG } from '../../../art/hand';
import { svgUrl } from '../../../art/svg';
import './pictures.css';

export const Hand = () => <img class="picture-fill" src={svgUrl(HAND_SVG)} alt="" />;
