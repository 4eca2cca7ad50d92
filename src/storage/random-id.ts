/** Digits and small Latin letters. */
export const randomId = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => (n % 36).toString(36)).join('');
