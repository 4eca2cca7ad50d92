import { at, leaders } from '../core/lists';
import { Refusal } from './list';

/** What Excel writes as "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)" in Russia and in the West; the likeliest first. */
const LEGACY = ['windows-1251', 'windows-1252', 'ibm866', 'x-mac-cyrillic', 'macintosh', 'koi8-r'];
/** Bytes 0x80 to 0x9F of windows-1252, which some versions of Node decode as control characters. */
const WESTERN_EXTRAS = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';
const SAMPLE_BYTES = 20_000;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

const decode = (bytes: Uint8Array, encoding: string) =>
  new TextDecoder(encoding)
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WESTERN_EXTRAS.charAt(character.charCodeAt(0) - 0x80));

const RUSSIAN_WORD = /^([А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)$/;
const WESTERN_WORD = /^(?=.*[A-Za-z])([A-ZÀ-ÞŠŽ]?[a-zß-ÿšž]+|[A-ZÀ-ÞŠŽ]+)$/;

/** In the right encoding, words keep to one script, and names have a capital followed by small letters. */
function plausibility(text: string): number {
  const words = text.match(/[^\s!-@[-`{-~’«»“”№–—]+/g) ?? [];
  return words
    .filter((word) => RUSSIAN_WORD.test(word) || WESTERN_WORD.test(word))
    .reduce((score, word) => score + word.length * (/^\p{Lu}\p{Ll}/u.test(word) ? 2 : 1), 0);
}

function wideEncoding(sample: Uint8Array): string | null {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  // Without a mark: every other byte of Latin or Cyrillic text is 0 or 4.
  const isHigh = (parity: number) =>
    sample.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length > sample.length * 0.4;
  return isHigh(1) ? 'utf-16le' : isHigh(0) ? 'utf-16be' : null;
}

export function decodeText(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const text = decode(bytes, wideEncoding(sample) ?? 'utf-8');
  // Some DOS programs end a text file with Ctrl+Z.
  if (/^%PDF|^\{\\rtf|[^\P{Cc}\s]./u.test(text.slice(0, SAMPLE_BYTES))) throw new Refusal('not-a-list');
  if (count(text, /\ufffd/g) <= count(text, /[^\0-\x7f\ufffd]/g)) return text;
  const scores = LEGACY.map((encoding) => plausibility(decode(sample, encoding)));
  return decode(bytes, at(LEGACY, at(leaders(scores), 0)));
}
