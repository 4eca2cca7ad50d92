import { analyse } from 'chardet';

/** What Excel and Notepad write in Russia and in the West, by the names that `TextDecoder` knows. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1251',
  'windows-1252',
  'ibm866',
  'koi8-r',
  'x-mac-cyrillic',
  'macintosh',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The matches that we take, best first. chardet's own order would let English words outvote the few other letters. */
const MATCHES: readonly (readonly [name: string, leastConfidence: number, Encoding])[] = [
  ['UTF-16LE', 1, 'utf-16le'],
  ['UTF-16BE', 1, 'utf-16be'],
  ['UTF-8', 25, 'utf-8'],
  ['ASCII', 100, 'utf-8'],
  ['windows-1251', 1, 'windows-1251'],
  ['KOI8-R', 10, 'koi8-r'],
  ['windows-1252', 1, 'windows-1252'],
  ['ISO-8859-1', 1, 'windows-1252'],
];

export function guessEncoding(bytes: Uint8Array): Encoding {
  const found = analyse(bytes);
  const match = MATCHES.find(([ours, least]) =>
    found.some(({ name, confidence }) => name === ours && confidence >= least),
  );
  return match?.[2] ?? 'windows-1251';
}

/** Unless it is streaming, Node 20 reads windows-1252 as Latin-1 and loses the curly quotes. */
export const decodeText = (bytes: Uint8Array, encoding: Encoding = guessEncoding(bytes)): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** A PDF, an RTF, or more control characters than stray into a text. */
export const isBinary = (text: string): boolean =>
  /^(%PDF|\{\\rtf)/.test(text) || text.slice(0, 4000).split(/[^\P{Cc}\s\x80-\x9f]/u).length > 4;

/** Russian that has been read as a Western encoding: Ïÿòíèöà. */
export const MISREAD_RUSSIAN = /(^|[^A-Za-zÀ-ÿ])[À-ÿ¨¸]{3,}(?![A-Za-zÀ-ÿ])/;
