import { svgUrl } from '../../art/pieces';

interface Props {
  readonly svg: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A piece inside a larger SVG drawing, centred on (x, y). */
export function Piece({ svg, x, y, size }: Props) {
  return <image href={svgUrl(svg)} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}
