import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shownStresses, withoutAccents } from './stress';

export const VOICES: Record<string, string> = { ru: 'msu_ru_nsh_clunits', en: 'cmu_us_slt_arctic_hts' };

const INSTALL = 'On Debian or Ubuntu: sudo apt install festival festvox-ru festvox-us-slt-hts sox lame';
const TRIM = ['silence', '1', '0.005', '0.4%'];
/** Trimmed at both ends, a little slower for young ears, and all equally loud. */
const SHAPE = ['highpass', '70', ...TRIM, 'reverse', ...TRIM, 'reverse', 'tempo', '-s', '0.93', 'norm', '-3'];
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

/** Writes an MP3 for each `[path, text]`. */
export function record(code: string, clips: readonly (readonly [string, string])[]): void {
  const folder = mkdtempSync(join(tmpdir(), 'voice-'));
  const inFolder = (name: string | number) => join(folder, String(name));
  // Stress goes in as dictionary entries: a + inside a word would upset the rules that read -ого as -ово.
  const script = [
    `(voice_${VOICES[code]})`,
    ...clips.flatMap(([, text], index) => [
      ...shownStresses(text).map(([word, syllable]) => `(lex.add.entry '("${word}" n (${syllable})))`),
      `(utt.save.wave (utt.synth (Utterance Text "${readable(text)}")) "${inFolder(index)}" 'riff)`,
    ]),
  ];
  try {
    writeFileSync(inFolder('script.scm'), script.join('\n'));
    run('festival', ['-b', inFolder('script.scm')]);
    for (const [index, [path]] of clips.entries()) {
      run('sox', ['-R', '-t', 'wav', inFolder(index), '-r', '16000', inFolder('shaped.wav'), ...SHAPE]);
      run('lame', [...ENCODE, inFolder('shaped.wav'), inFolder('clip.mp3')]);
      copyFileSync(inFolder('clip.mp3'), path);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
