// Parts for larger SVG drawings: the pictures of the rules and the printed boards.
import type { ComponentChildren } from 'preact';
import { PAINT, SHADES } from '../../../art/palette';
import { svgUrl } from '../../../art/pieces';
import type { Colour } from '../../../core/seats';

export type Point = readonly [x: number, y: number];

interface PieceProps {
  readonly svg: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A piece inside a larger SVG drawing, centred on (x, y). */
export function Piece({ svg, x, y, size }: PieceProps) {
  return <image href={svgUrl(svg)} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}

interface ArrowProps {
  readonly from: Point;
  readonly to: Point;
  /** How far the curve is pulled upwards. */
  readonly lift?: number;
}

export function Arrow({ from: [x1, y1], to: [x2, y2], lift = 0 }: ArrowProps) {
  const [bendX, bendY] = [(x1 + x2) / 2, (y1 + y2) / 2 - lift];
  const degrees = (Math.atan2(y2 - bendY, x2 - bendX) * 180) / Math.PI;
  return (
    <g stroke={PAINT.plum} stroke-width="4.5">
      <path d={`M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}`} fill="none" />
      <path d="M2 0-9-6V6Z" fill={PAINT.plum} transform={`translate(${x2} ${y2}) rotate(${degrees})`} />
    </g>
  );
}

interface LabelProps {
  readonly x: number;
  readonly y: number;
  readonly size?: number;
  readonly children: string | number;
}

export function Label({ x, y, size = 40, children }: LabelProps) {
  return (
    <text x={x} y={y + size * 0.35} font-size={size} text-anchor="middle" fill={PAINT.ink}>
      {children}
    </text>
  );
}

export function Sparkles({ x, y, spread }: { readonly x: number; readonly y: number; readonly spread: number }) {
  const star = (dx: number, dy: number, scale: number) => (
    <path
      d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10Z"
      transform={`translate(${x + dx * spread} ${y + dy * spread}) scale(${scale})`}
    />
  );
  return (
    <g fill={PAINT.gold} stroke="#c98a12">
      {star(-1, -0.3, 1.2)}
      {star(0.9, -0.7, 1.5)}
      {star(1.1, 0.1, 0.8)}
    </g>
  );
}

interface InsetProps {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly children: ComponentChildren;
}

/** Holds a picture that fills its parent, such as the hand; (x, y) is its top left corner. */
export function Inset({ x, y, size, children }: InsetProps) {
  return (
    <svg x={x} y={y} width={size} height={size} overflow="visible">
      {children}
    </svg>
  );
}

interface YardProps {
  readonly colour: Colour;
  readonly x: number;
  readonly y: number;
  readonly radius?: number;
}

export function Yard({ colour, x, y, radius = 27 }: YardProps) {
  return (
    <g transform={`translate(${x} ${y})`} stroke={SHADES[colour].dark}>
      <circle r={radius} fill={SHADES[colour].main} stroke-width="3" />
      <path d="m-10-10 20 20m0-20-20 20" stroke-width="11" />
      <path d="m-10-10 20 20m0-20-20 20" stroke={PAINT.white} stroke-width="7" />
    </g>
  );
}
