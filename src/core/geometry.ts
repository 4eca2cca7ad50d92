export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Circle extends Point {
  readonly radius: number;
}

export interface Box {
  readonly width: number;
  readonly height: number;
}

/** A rectangle by its top left corner. */
export interface Area extends Point, Box {}

/** Where the named places of a board are. */
export type Spots = Readonly<Record<string, Circle>>;

/** `Math.hypot` is several times slower, and laying out a board calls this many thousands of times. */
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** In degrees, clockwise from the right. */
export const heading = (from: Point, to: Point): number => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** A circle of `size` radii, `across` and `down` radii from the middle of another. */
export const beside = ({ x, y, radius }: Circle, across: number, down: number, size: number): Circle => ({
  x: x + across * radius,
  y: y + down * radius,
  radius: size * radius,
});

export const contains = ({ x, y, width, height }: Area, point: Point): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

/** The smallest rectangle round some circles. */
export function boundsOf(circles: readonly Circle[]): Area {
  const x = Math.min(...circles.map((circle) => circle.x - circle.radius));
  const y = Math.min(...circles.map((circle) => circle.y - circle.radius));
  const right = Math.max(...circles.map((circle) => circle.x + circle.radius));
  const bottom = Math.max(...circles.map((circle) => circle.y + circle.radius));
  return { x, y, width: right - x, height: bottom - y };
}

/** The item whose circle is nearest to the point, of those within reach. A small circle reaches `least` all round. */
export function nearest<T>(point: Point, items: readonly T[], circleOf: (item: T) => Circle, least: number): T | null {
  const gap = (item: T) => distance(point, circleOf(item)) - circleOf(item).radius;
  return items
    .filter((item) => gap(item) <= Math.max(0, least - circleOf(item).radius))
    .reduce<T | null>((best, item) => (best === null || gap(item) < gap(best) ? item : best), null);
}
