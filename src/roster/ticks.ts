import type { Listing } from './list';

type Entry = Listing['children'][number];

/** `tick` is set once the adult has ticked or unticked her. */
export type Ticked = Entry & { readonly tick?: boolean | undefined };

/** The same in either order of its words, and different for each namesake. */
function keysOf(children: readonly Entry[]): string[] {
  const seen = new Map<string, number>();
  return children.map(({ name }) => {
    const words = name.toLowerCase().split(' ').sort().join(' ');
    const count = (seen.get(words) ?? 0) + 1;
    seen.set(words, count);
    return `${words}:${count}`;
  });
}

/** A tick follows a child's name when lines move, and stays on her line when her name changes. */
export function carryTicks(before: readonly Ticked[], after: readonly Entry[]): Ticked[] {
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)];
  const gone = before.filter((_, place) => !newKeys.includes(oldKeys[place] ?? ''));
  return after.map((child, place) => {
    const same = before[oldKeys.indexOf(newKeys[place] ?? '')] ?? gone.find(({ source }) => source === child.source);
    return { ...child, tick: same?.tick };
  });
}
