import { dieSvg } from '../art/pieces';
import { range } from '../core/lists';

export const PIP_FACES = range(1, 6).map((value) => dieSvg(value));
