export interface Address {
  /** Empty for a record of the whole class. */
  readonly child: string;
  /** Such as a session or a lesson; empty where a child has one record of the kind. */
  readonly name: string;
}

/** The address of a record of which a child has only one. */
export const own = (child: string): Address => ({ child, name: '' });

const escaped = (id: string) => id.replace(/%/g, '%25').replace(/:/g, '%3A');
const unescaped = (text: string) => text.replace(/%3A/g, ':').replace(/%25/g, '%');

export const keyOf = (kind: string, { child, name }: Address): string => `${kind}:${escaped(child)}:${name}`;

export function addressOf(key: string): Address & { readonly kind: string } {
  const [kind = '', child = '', ...rest] = key.split(':');
  return { kind, child: unescaped(child), name: rest.join(':') };
}
