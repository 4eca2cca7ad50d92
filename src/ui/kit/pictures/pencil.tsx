// Line drawings for worksheets, in the current colour, so that they print in black and can be coloured in.
import { range } from '../../../core/lists';

interface At {
  readonly x: number;
  readonly y: number;
}

export const LINE = { fill: 'none', stroke: 'currentColor', 'stroke-width': 1.2 };

export const Figure = ({ x, y, size = 20, children }: At & { size?: number; children: string | number }) => (
  <text x={x} y={y + size * 0.35} font-size={size} text-anchor="middle" fill="currentColor">
    {children}
  </text>
);

/** To write in. */
export const Box = ({ x, y, size = 28 }: At & { readonly size?: number }) => (
  <rect x={x - size / 2} y={y - size / 2} width={size} height={size} rx="4" {...LINE} />
);

export const Ring = ({ x, y, r }: At & { readonly r: number }) => <circle cx={x} cy={y} r={r} {...LINE} />;

export const Dot = ({ x, y, r = 5 }: At & { readonly r?: number }) => (
  <circle cx={x} cy={y} r={r} fill="currentColor" />
);

interface RowsProps extends At {
  readonly count: number;
  /** The first of them to draw. */
  readonly from?: number;
  readonly pitch?: number;
  readonly across?: number;
  readonly isHollow?: boolean;
}

/** In rows of five, from a first dot at (x, y). */
export function Dots({ x, y, count, from = 0, pitch = 14, across = 5, isHollow }: RowsProps) {
  const Mark = isHollow ? Ring : Dot;
  return (
    <>
      {range(from, count - 1).map((n) => (
        <Mark key={n} x={x + (n % across) * pitch} y={y + Math.floor(n / across) * pitch} r={pitch * 0.36} />
      ))}
    </>
  );
}

/** The squares that `Dots` with the same props would fill. */
export const Frame = ({ x, y, count, pitch = 14 }: RowsProps) => (
  <>
    {range(0, count - 1).map((n) => (
      <rect
        key={n}
        x={x + ((n % 5) - 0.5) * pitch}
        y={y + (Math.floor(n / 5) - 0.5) * pitch}
        width={pitch}
        height={pitch}
        {...LINE}
        stroke-width="0.7"
      />
    ))}
    {count > 10 && <path d={`M${x - pitch / 2} ${y + 1.5 * pitch}h${5 * pitch}`} {...LINE} stroke-width="2" />}
  </>
);
