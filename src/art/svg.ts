import type { Shades } from './palette';

/** The explicit size is for Firefox, which draws nothing on a canvas from an SVG without one. */
export const wideSvg = (width: number, height: number, ...parts: readonly string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${parts.join('')}</svg>`;

export const svg = (...parts: readonly string[]): string => wideSvg(100, 100, ...parts);

export const svgUrl = (source: string): string => `data:image/svg+xml,${encodeURIComponent(source)}`;

/** Paints with light from the top left; `url(#id)` then names it. */
export const gradient = (id: string, from: string, to: string): string =>
  `<linearGradient id="${id}" x2=".8" y2=".8"><stop stop-color="${from}"/><stop offset=".6" stop-color="${to}"/></linearGradient>`;

/** Gives the gradient `url(#body)`, which most pieces are filled with. */
export const bodyPaint = ({ light, main }: Shades): string =>
  `<linearGradient id="body" x1="-.5" y1="-.3" x2=".6" y2=".5"><stop stop-color="${light}"/><stop offset="1" stop-color="${main}"/></linearGradient>`;

export const shape = (path: string, fill: string, outline: string, width = 3): string =>
  `<path d="${path}" fill="${fill}" stroke="${outline}" stroke-width="${width}"/>`;

export const stroke = (path: string, colour: string, width: number): string => shape(path, 'none', colour, width);

export const dot = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const ring = (x: number, y: number, radius: number, fill: string, outline: string, width = 3): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${outline}" stroke-width="${width}"/>`;

export const highlight = (path: string, width = 4): string => `<g opacity=".6">${stroke(path, '#fff', width)}</g>`;

export const shadow = (y: number, halfWidth: number): string =>
  `<ellipse cx="50" cy="${y}" rx="${halfWidth}" ry="6" fill="#2c2158" opacity=".2"/>`;

/** Shrinks a drawing made for the whole box to `size`, centred on (x, y). */
export const placed = (x: number, y: number, size: number, drawing: string): string =>
  `<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})">${drawing}</g>`;

/** A whole picture as a drawing to place in another. */
export const unwrapped = (picture: string): string => picture.replace(/<\/?svg[^>]*>/g, '');

/** The left half of a figure that stands on x = 100, turned into the right. */
export const flipped = (half: string): string => `<g transform="matrix(-1 0 0 1 200 0)">${half}</g>`;

export const mirrored = (half: string): string => half + flipped(half);

/** Drawings share ids such as `body`, which one document cannot. */
export const withOwnIds = (drawing: string, suffix: string | number): string =>
  drawing.replace(/( id="|url\(#)([\w-]+)/g, `$1$2-${suffix}`);
