import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** JSON, deflated, in letters that survive a URL, a QR code and any LMS's database. */
export function squeeze(value: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replace(/\+/g, '-').replace(/\//g, '_').replace(/=+$/, '');
}

/** Undefined when the text is damaged, or unpacks to more than `maxBytes`. Callers bound the text's own length. */
export function unsqueeze(text: string, maxBytes: number): unknown {
  try {
    const bytes = strToU8(atob(text.replace(/-/g, '+').replace(/_/g, '/')), true);
    // A fixed buffer cannot grow, so a decompression bomb only fills it.
    const unpacked = inflateSync(bytes, { out: new Uint8Array(maxBytes + 1) });
    return unpacked.length > maxBytes ? undefined : JSON.parse(strFromU8(unpacked));
  } catch {
    return undefined;
  }
}
