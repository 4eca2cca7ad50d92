import { boundsOfPath, numbersIn, parseMarkup, type Bounds, type Tag } from './markup';

type Context = CanvasRenderingContext2D;
type Attributes = Tag['attributes'];

const numberIn =
  (attributes: Attributes) =>
  (name: string, fallback = 0): number =>
    Number(attributes[name] ?? fallback);

function ellipse(x: number, y: number, rx: number, ry: number) {
  const path = `M${x + rx} ${y}a${rx} ${ry} 0 0 1 ${-2 * rx} 0a${rx} ${ry} 0 0 1 ${2 * rx} 0Z`;
  return { path, bounds: (): Bounds => [x - rx, y - ry, 2 * rx, 2 * ry] };
}

function rectangle(x: number, y: number, width: number, height: number, rounding: number) {
  const [rx, ry] = [Math.min(rounding, width / 2), Math.min(rounding, height / 2)];
  const corner = (across: number, down: number) => `a${rx} ${ry} 0 0 1 ${across * rx} ${down * ry}`;
  const path =
    `M${x + rx} ${y}H${x + width - rx}${corner(1, 1)}V${y + height - ry}${corner(-1, 1)}` +
    `H${x + rx}${corner(-1, -1)}V${y + ry}${corner(1, -1)}Z`;
  return { path, bounds: (): Bounds => [x, y, width, height] };
}

function outlineOf({ name, attributes }: Tag): { path: string; bounds(): Bounds } {
  const n = numberIn(attributes);
  const { d = '' } = attributes;
  switch (name) {
    case 'path':
      return { path: d, bounds: () => boundsOfPath(d) };
    case 'circle':
      return ellipse(n('cx'), n('cy'), n('r'), n('r'));
    case 'ellipse':
      return ellipse(n('cx'), n('cy'), n('rx'), n('ry'));
    case 'rect':
      return rectangle(n('x'), n('y'), n('width'), n('height'), n('rx'));
    default:
      throw new Error(`The stage cannot paint <${name}>`);
  }
}

function transform(context: Context, list: string): void {
  for (const [, kind, text = ''] of list.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const numbers = numbersIn(text);
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = numbers;
    if (kind === 'matrix') context.transform(a, b, c, d, e, f);
    else if (kind === 'translate') context.translate(a, b);
    else if (kind === 'scale') context.scale(a, numbers[1] ?? a);
    else {
      context.translate(b, c);
      context.rotate((a * Math.PI) / 180);
      context.translate(-b, -c);
    }
  }
}

function gradientOf(context: Context, { name, attributes, children }: Tag): CanvasGradient {
  const n = numberIn(attributes);
  const middle = [n('cx', 0.5), n('cy', 0.5)] as const;
  const gradient =
    name === 'linearGradient'
      ? context.createLinearGradient(n('x1'), n('y1'), n('x2', 1), n('y2'))
      : context.createRadialGradient(...middle, 0, ...middle, n('r', 0.5));
  for (const { attributes: stop } of children) {
    const colour = (stop['stop-color'] ?? '').replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
    const alpha = Math.round(255 * numberIn(stop)('stop-opacity', 1));
    gradient.addColorStop(numberIn(stop)('offset'), colour + alpha.toString(16).padStart(2, '0'));
  }
  return gradient;
}

function fillWith(context: Context, path: Path2D, gradient: Tag, bounds: Bounds): void {
  const [left, top, width, height] = gradient.attributes.gradientUnits ? [0, 0, 1, 1] : bounds;
  // Firefox 78 takes no DOMMatrix for a path.
  const identity = document.createElementNS('http://www.w3.org/2000/svg', 'svg').createSVGMatrix();
  const unit = new Path2D();
  unit.addPath(path, Object.assign(identity, { a: 1 / width, d: 1 / height, e: -left / width, f: -top / height }));
  context.transform(width, 0, 0, height, left, top);
  context.fillStyle = gradientOf(context, gradient);
  context.fill(unit);
}

/**
 * Paints the art's SVG as a browser would, but at once: an image would cost a whole document and a wait for each piece.
 * It knows groups, paths, circles, ellipses, rectangles, clips and gradient fills. A group's opacity goes to each part.
 */
export function paintSvg(context: Context, markup: string, width: number, height: number): void {
  const defined = new Map<string, Tag>();

  function paintShape(tag: Tag, style: Attributes): void {
    const outline = outlineOf(tag);
    const path = new Path2D(outline.path);
    const { fill = '#000', stroke = 'none' } = style;
    if (fill !== 'none') {
      const gradient = defined.get(fill);
      context.save();
      context.globalAlpha *= numberIn(style)('fill-opacity', 1);
      if (gradient) fillWith(context, path, gradient, outline.bounds());
      else Object.assign(context, { fillStyle: fill }).fill(path);
      context.restore();
    }
    if (stroke === 'none') return;
    context.strokeStyle = stroke;
    context.lineWidth = numberIn(style)('stroke-width', 1);
    context.lineCap = (style['stroke-linecap'] ?? 'butt') as CanvasLineCap;
    context.lineJoin = (style['stroke-linejoin'] ?? 'miter') as CanvasLineJoin;
    context.setLineDash(numbersIn(style['stroke-dasharray'] ?? ''));
    context.stroke(path);
  }

  function paint(tag: Tag, inherited: Attributes): void {
    const { name, attributes, children } = tag;
    if (attributes.id) return void defined.set(`url(#${attributes.id})`, tag);
    const style = { ...inherited, ...attributes };
    context.save();
    context.globalAlpha *= numberIn(attributes)('opacity', 1);
    transform(context, attributes.transform ?? '');
    for (const clip of defined.get(attributes['clip-path'] ?? '')?.children ?? [])
      context.clip(new Path2D(outlineOf(clip).path));
    if (name === 'svg' || name === 'g') children.forEach((child) => paint(child, style));
    else paintShape(tag, style);
    context.restore();
  }

  for (const root of parseMarkup(markup)) {
    const [left = 0, top = 0, across = 100, down = 100] = numbersIn(root.attributes.viewBox ?? '');
    context.save();
    context.scale(width / across, height / down);
    context.translate(-left, -top);
    paint(root, {});
    context.restore();
  }
}
