/** Every piece is an SVG string in a 100 × 100 box. Show it as an image: the pieces share gradient ids. */
export { capSvg } from './cap';
export { colourDieSvg, dieSvg } from './dice';
export { cauldronSvg, hairSvg, houseSvg } from './props';
export { svgUrl } from './svg';
export { symbolSvg } from './symbols';
export { plainTokenSvg, tokenBackSvg, tokenSvg } from './token';
