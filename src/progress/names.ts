const plain = (text: string) => text.normalize('NFC').toLowerCase().replace(/ё/g, 'е').trim();

/** The same for two spellings of one name, in either order of its words. */
export const nameKey = (name: string): string => plain(name).split(/\s+/).sort().join(' ');

/** The same for two spellings of one group, such as 1А and 1 a. */
export const groupKey = (group: string): string =>
  plain(group)
    .replace(/\s+/g, ' ')
    .replace(/(\d) (?=\p{L}$)/u, '$1')
    .replace(/(\d)a$/, '$1а');

/** A child with no group may be in any. */
export const mayShareGroup = (a: string, b: string): boolean => !a || !b || groupKey(a) === groupKey(b);
