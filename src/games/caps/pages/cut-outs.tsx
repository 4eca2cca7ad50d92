import { PAINT, SHADES } from '../../../art/palette';
import { symbolSvg } from '../../../art/pieces';
import { range } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import { Label, Piece } from '../../../ui/kit/pictures/drawing';

// These drawings are measured in millimetres.
const CUT = { stroke: PAINT.ink, 'stroke-width': 0.35 };
const GLUE = '#e4e4e4';

/** Half a disc rolls into a cone as wide as its radius, and paper cones stack as the real caps do. */
function Cone({ colour, x }: { readonly colour: Colour; readonly x: number }) {
  return (
    <g transform={`translate(${x} 5)`}>
      <path d="M0 0 4-4H17L20 0Z" fill={GLUE} {...CUT} />
      <path d="M-20 0A20 20 0 0 0 20 0Z" fill={SHADES[colour].light} {...CUT} />
      <path d="M-2 5.5v.6M2 5.5v.6M-1.5 8q1.5 1.3 3 0" fill="none" stroke={PAINT.ink} stroke-width=".8" />
      {[-58, 0, 58].map((degrees) => (
        <g key={degrees} transform={`rotate(${degrees})`}>
          <Piece svg={symbolSvg(colour)} x={0} y={14.5} size={8.5} />
        </g>
      ))}
    </g>
  );
}

export function Cones({ colour, count }: { readonly colour: Colour; readonly count: number }) {
  return (
    <svg class="print-drawing" viewBox="0 0 186 26" aria-hidden="true">
      {range(0, count - 1).map((index) => (
        <Cone key={index} colour={colour} x={21 + index * 47} />
      ))}
    </svg>
  );
}

const FACE = 24;
/** A cross of six faces: where each lies, and its dots. Opposite faces are alike. */
const NET = [
  [0, 1, 1],
  [1, 1, 2],
  [2, 1, 1],
  [3, 1, 2],
  [1, 0, 3],
  [1, 2, 3],
] as const;

/** A die of 1 to 3, which no shop sells. */
export const DieNet = () => (
  <svg class="print-drawing" viewBox="-45 -3 186 78" aria-hidden="true">
    <path
      d="M0 24l4-5h16l4 5ZM48 24l4-5h16l4 5ZM72 24l4-5h16l4 5ZM0 48l4 5h16l4-5ZM48 48l4 5h16l4-5ZM72 48l4 5h16l4-5ZM96 24l5 4v16l-5 4Z"
      fill={GLUE}
      {...CUT}
    />
    {NET.map(([x, y, dots]) => (
      <g key={`${x}${y}`} transform={`translate(${x * FACE} ${y * FACE})`}>
        <rect width={FACE} height={FACE} fill={PAINT.white} {...CUT} />
        {range(1, dots).map((dot) => {
          const along = FACE / 2 + 6 * (dot - (dots + 1) / 2);
          return <circle key={dot} cx={along} cy={along} r="2.4" fill={PAINT.ink} />;
        })}
      </g>
    ))}
  </svg>
);

const CELL = 12.4;
const HALF = 14;

/** From 0, the yard, to `last`, in two halves that are glued into one straight line. */
export function NumberStrip({ colour, last }: { readonly colour: Colour; readonly last: number }) {
  return (
    <svg class="print-drawing" viewBox="-.5 -.5 186 28" aria-hidden="true">
      {last >= HALF && <rect x={HALF * CELL} width="10" height={CELL} fill={GLUE} {...CUT} />}
      {range(0, last).map((number) => (
        <g key={number} transform={`translate(${(number % HALF) * CELL} ${number < HALF ? 0 : CELL + 2})`}>
          <rect width={CELL} height={CELL} fill={number % 5 ? PAINT.white : SHADES[colour].light} {...CUT} />
          <Label x={CELL / 2} y={CELL / 2} size={7}>
            {number}
          </Label>
          {number === 0 && <Piece svg={symbolSvg(colour)} x={2.4} y={2.4} size={4} />}
        </g>
      ))}
    </svg>
  );
}
