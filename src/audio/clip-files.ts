import { clipName, parsePhraseList, type Phrase } from './phrases';

const lists = import.meta.glob<string>('../../assets/voice/*/phrases.txt', { query: '?raw', import: 'default' });
const names = new Map<string, ReadonlyMap<string, string>>();

/** A package holds only some of the clips: one HTML file as data URLs, and a SCORM zip as the files that it lists. */
const packed = globalThis as { capsAndCauldronsFiles?: Record<string, string>; capsAndCauldronsClips?: string[] };

/** The words of every clip of a language, by its name. */
export async function phraseList(code: string): Promise<ReadonlyMap<string, string>> {
  const text = names.has(code) ? '' : await lists[`../../assets/voice/${code}/phrases.txt`]?.();
  const list = names.get(code) ?? parsePhraseList(text ?? '');
  names.set(code, list);
  return list;
}

/** Where a clip is, or null when there is none. */
export async function clipUrl(code: string, name: string): Promise<string | null> {
  const path = `voice/${code}/${name}`;
  if (packed.capsAndCauldronsFiles) return packed.capsAndCauldronsFiles[path] ?? null;
  if (packed.capsAndCauldronsClips) return packed.capsAndCauldronsClips.includes(path) ? path : null;
  return (await phraseList(code)).has(name) ? path : null;
}

/** Empty when it cannot be said. A zip of one lesson has no clip for "forty two", and says it as "forty" and "two". */
export async function clipsOf({ text, pause }: Phrase, code: string): Promise<{ url: string; pause: number }[]> {
  const url = await clipUrl(code, clipName(text));
  if (url !== null) return [{ url, pause }];
  const [, start, end] = /^(.+) (\S+)$/.exec(text) ?? [];
  if (!packed.capsAndCauldronsClips || !start || !end) return [];
  const [tens, ones] = await Promise.all([start, end].map((part) => clipUrl(code, clipName(part))));
  return tens && ones
    ? [
        { url: tens, pause: 0 },
        { url: ones, pause },
      ]
    : [];
}

/** Rejects where only an `<audio>` element can get at the clip. */
export async function clipBytes(url: string): Promise<ArrayBuffer> {
  // Decoded by hand, since a strict content policy refuses to fetch a data URL.
  if (url.startsWith('data:'))
    return Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (c) => c.charCodeAt(0)).buffer;
  if (globalThis.origin === 'null' || location.protocol === 'file:')
    throw new Error('This page cannot fetch its files');
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}
