import fc from 'fast-check';

/** The bytes with a few runs cut out, overwritten or put in, and sometimes with the end lost. */
export const mangled = (bytes: Uint8Array) => {
  const scraps = fc.oneof(
    fc.array(fc.nat(255), { maxLength: 4 }),
    fc.constantFrom(...'",;\t\n\\[]{}:-09').map((mark) => [mark.charCodeAt(0)]),
  );
  const splice = fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.nat(6), scraps);
  const end = fc.option(fc.noBias(fc.nat(bytes.length)), { freq: 2, nil: undefined });
  return fc.tuple(fc.array(splice, { minLength: 1, maxLength: 3 }), end).map(([splices, end]) => {
    const copy = [...bytes];
    for (const [start, lost, scrap] of splices) copy.splice(start, lost, ...scrap);
    return Uint8Array.from(copy.slice(0, end));
  });
};
