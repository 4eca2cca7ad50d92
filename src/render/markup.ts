/** One element of the SVG that the art is written in. */
export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Tag[];
}

export type Bounds = readonly [left: number, top: number, width: number, height: number];

/** Reads our own art, which has double quotes and no text; it is no parser for other people's files. */
export function parseMarkup(markup: string): readonly Tag[] {
  const top: Tag[] = [];
  const open = [top];
  for (const [, isEnd, name = '', inside = ''] of markup.matchAll(/<(\/?)(\w+)([^>]*)>/g)) {
    if (isEnd) {
      open.pop();
      continue;
    }
    const attributes: Record<string, string> = {};
    for (const [, key = '', value = ''] of inside.matchAll(/([\w-]+)="([^"]*)"/g)) attributes[key] = value;
    const children: Tag[] = [];
    open[open.length - 1]?.push({ name, attributes, children });
    if (!inside.endsWith('/')) open.push(children);
  }
  return top;
}

export const numbersIn = (text: string): number[] => (text.match(/-?(?:\d*\.\d+|\d+)(?:e-?\d+)?/g) ?? []).map(Number);

const ARGUMENTS: Readonly<Record<string, number>> = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 };

/** Round a path's corners and the middles of its curves: near enough to lay a gradient on. */
export function boundsOfPath(path: string): Bounds {
  const [xs, ys]: [number[], number[]] = [[], []];
  let [x, y, startX, startY] = [0, 0, 0, 0];
  for (const [, letter = '', text = ''] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = numbersIn(text);
    if (command === 'z') [x, y] = [startX, startY];
    for (let isFirst = true; numbers.length > 0; isFirst = false) {
      const step = numbers.splice(0, ARGUMENTS[command] ?? numbers.length);
      const [baseX, baseY] = command === letter ? [x, y] : [0, 0];
      const point = (fromEnd: number) => {
        const [across = 0, down = 0] = step.slice(-fromEnd);
        return [baseX + across, baseY + down] as const;
      };
      const [endX, endY] = point(2);
      if ('qsc'.includes(command)) {
        const [[ax, ay], [bx, by]] = [point(step.length), point(4)];
        const pull = command === 'q' ? 1 / 4 : 3 / 8;
        xs.push((ax + bx) * pull + (x + endX) * (1 / 2 - pull));
        ys.push((ay + by) * pull + (y + endY) * (1 / 2 - pull));
      }
      if (command === 'h') x = endX;
      else if (command === 'v') y = baseY + endX - baseX;
      else [x, y] = [endX, endY];
      if (command === 'm' && isFirst) [startX, startY] = [x, y];
      xs.push(x);
      ys.push(y);
    }
  }
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}
