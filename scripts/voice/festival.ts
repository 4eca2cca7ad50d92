import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { oneSyllableWords, shownStresses, withoutAccents } from './stress';

export const VOICES: Record<string, string> = { ru: 'msu_ru_nsh_clunits', en: 'cmu_us_slt_arctic_hts' };

const INSTALL = 'On Debian or Ubuntu: sudo apt install festival festvox-ru festvox-us-slt-hts sox lame';
/** A little slower for young ears, and all equally loud. */
const SHAPE = ['highpass', '70', 'fade', '0.01', '-0', '0.02', 'tempo', '-s', '0.93', 'norm', '-3'];
const ENCODE = ['--quiet', '-m', 'm', '-b', '24', '--resample', '16', '-t'];

function run(program: string, args: string[]): string {
  try {
    return execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
  } catch (cause) {
    throw new Error(`${program} is missing or failed. ${INSTALL}\n${cause}`, { cause });
  }
}

/** The stressed syllable of each word that the Russian voice knows. It is often wrong. */
export function russianDictionary(): Map<string, number> {
  const folder = run('festival', ['-b', `(print (cdr (assoc '${VOICES.ru} voice-locations)))`]).trim();
  const entries = readFileSync(join(JSON.parse(folder), 'dict/msu_ru_nsh_dict.scm'), 'utf8');
  return new Map([...entries.matchAll(/\("([^"]+)" \S+ \((\d+)\)/g)].map(([, word, n]) => [word, Number(n)]));
}

/** Festival knows only ASCII punctuation, and reads a dash or a quotation mark aloud or not at all. */
const readable = (text: string): string =>
  withoutAccents(text)
    .replace(/\s*[—–:;]\s*/g, ', ')
    .replaceAll('’', "'")
    .replace(/[^\p{L}\s,.!?'-]/gu, '');

/** Cuts by the times of the sounds, not by loudness, which would lose the quiet h of "hello" and t of "eight". */
function trimTo(segments: string): string[] {
  const ends = [...segments.matchAll(/^([\d.]+) /gm)].map(([, seconds]) => Number(seconds));
  // The first and the last segment are pauses.
  const [start, end] = [ends[0] - 0.02, Math.min(ends[ends.length - 2] + 0.05, ends[ends.length - 1] - 0.01)];
  return ['trim', start.toFixed(3), `=${end.toFixed(3)}`];
}

/** Writes an MP3 for each `[path, text]`. */
export function record(code: string, clips: readonly (readonly [string, string])[]): void {
  const folder = mkdtempSync(join(tmpdir(), 'voice-'));
  const inFolder = (name: string) => join(folder, name);
  const known = code === 'ru' ? russianDictionary() : new Map();
  // A short word that the voice does not know, «ноль» for one, would be mumbled with no stress at all.
  const stressesIn = (text: string) => [
    ...oneSyllableWords(text).flatMap((word) => (known.has(word) ? [] : [[word, 1]])),
    ...shownStresses(text),
  ];
  // Stress goes in as dictionary entries: a + inside a word would upset the rules that read -ого as -ово.
  const script = [
    `(voice_${VOICES[code]})`,
    ...clips.flatMap(([, text], index) => [
      ...stressesIn(text).map(([word, syllable]) => `(lex.add.entry '("${word}" n (${syllable})))`),
      `(set! said (utt.synth (Utterance Text "${readable(text)}")))`,
      `(utt.save.wave said "${inFolder(`${index}.wav`)}" 'riff)`,
      `(utt.save.segs said "${inFolder(`${index}.segs`)}")`,
    ]),
  ];
  try {
    writeFileSync(inFolder('script.scm'), script.join('\n'));
    run('festival', ['-b', inFolder('script.scm')]);
    for (const [index, [path]] of clips.entries()) {
      const trim = trimTo(readFileSync(inFolder(`${index}.segs`), 'utf8'));
      run('sox', ['-R', inFolder(`${index}.wav`), '-r', '16000', inFolder('shaped.wav'), ...trim, ...SHAPE]);
      run('lame', [...ENCODE, inFolder('shaped.wav'), inFolder('clip.mp3')]);
      copyFileSync(inFolder('clip.mp3'), path);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
