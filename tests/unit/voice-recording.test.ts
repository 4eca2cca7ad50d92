import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import heard from '../../assets/voice/heard.json';
import { firstLesson, heardIn } from '../../scripts/voice/heard';
import { shippedLessons } from '../../scripts/simulate/lessons';
import { nameKey, phraseKey } from '../../src/audio/recording/keys';
import { problemOf } from '../../src/audio/recording/microphone';
import { coverage, inOrder, linesIn, phrasesOfLanguage } from '../../src/audio/recording/order';
import { keysFor } from '../../src/audio/recording/own-voice';
import { FULL_SCALE, tidy } from '../../src/audio/recording/tidy';
import { SPEECH_WORDS } from '../../src/audio/wording';
import { seededRng } from '../../src/core/rng';
import { laterThan, MAX_VOICE_BYTES, readVoiceFile, voiceFile } from '../../src/files/voice-file';
import { loadWords, setLanguage } from '../../src/i18n/index';
import { message } from '../../src/learning/message';
import { eraseChildren } from '../../src/progress/class-edits';
import { LONGEST_SECONDS, SAMPLE_RATE as RATE } from '../../src/storage/recordings';
import { strangersTo } from '../../src/ui/teacher/voice/names';
import { silence, word } from '../support/speech';
import { device } from './progress/support';

beforeAll(async () => {
  vi.stubGlobal('document', { documentElement: {} });
  await loadWords(...SPEECH_WORDS, ...heard.words);
});

describe('a take', () => {
  const [quiet, said] = [(seconds) => silence(seconds, RATE), (seconds, peak = 0.3) => word(seconds, peak, RATE)];
  const tap = said(0.03, 0.9);
  function inRoom(hiss, ...parts) {
    const rng = seededRng(1);
    return Float32Array.from(parts.flat(), (sample) => sample + (hiss * rng.int(-100, 100)) / 100);
  }
  const secondsOf = (take) => tidy(take).length / RATE;
  const levelOf = (samples) => Math.sqrt(samples.reduce((total, one) => total + one ** 2, 0) / samples.length);

  test.each([0, 0.02])('loses the silence and the taps around its words, with a hiss of %f', (hiss) => {
    const take = inRoom(hiss, tap, quiet(0.8), said(0.5), quiet(0.7), tap, quiet(0.1));
    expect(secondsOf(take)).toBeCloseTo(0.6, 1);
  });

  test('keeps a pause between sentences, and a soft last sound after a stop', () => {
    const take = inRoom(0.001, quiet(1), said(0.4), quiet(0.6), said(0.4), quiet(0.1), said(0.04, 0.03), quiet(1));
    expect(secondsOf(take)).toBeCloseTo(1.63, 1);
  });

  test('is as loud from far away as from near, and starts and ends without a click', () => {
    const [far, near] = [0.02, 0.9].map((peak) => tidy(inRoom(0.0005, quiet(0.5), said(0.6, peak), quiet(0.5))));
    expect(levelOf(far) / levelOf(near)).toBeCloseTo(1, 1);
    expect([far[0], far.at(-1)]).toEqual([0, 0]);
  });

  test('is never raised so far that a peak clips', () => {
    const samples = tidy(inRoom(0, quiet(0.5), said(1, 0.02), said(0.01, 0.5), said(1, 0.02), quiet(0.5)));
    expect(Math.max(...samples.map(Math.abs)) / FULL_SCALE).toBeCloseTo(0.95, 2);
  });

  test('with nothing but silence, hiss or a tap is refused', () => {
    const takes = [inRoom(0), inRoom(0, quiet(2)), inRoom(0.1, quiet(2)), inRoom(0.001, quiet(1), tap, quiet(1))];
    expect(takes.map(tidy)).toEqual([null, null, null, null]);
  });
});

test('a refused microphone is blamed on the frame when there is one', () => {
  const problem = (name, isFramed = false) => problemOf(new DOMException('', name), isFramed);
  expect([problem('NotAllowedError'), problem('NotAllowedError', true)]).toEqual(['refused', 'framed']);
  expect([problem('NotFoundError'), problem('NotReadableError')]).toEqual(['missing', 'failed']);
});

test("a line is the adult's only when all of it is recorded, with the child's name or else her picture's", async () => {
  await setLanguage('en');
  const line = message('play:say.winner', { who: { seat: 0 } });
  const keysWith = (...had) =>
    keysFor(line, () => ({ name: 'Anna2', avatar: 'fox' }), 'en', new Set(had))?.map(({ key }) => key);
  const [wins, fox, anna] = [phraseKey('en', 'wins!'), phraseKey('en', 'Fox'), nameKey('anna2')];
  expect([keysWith(wins), keysWith(anna), keysWith(phraseKey('ru', 'wins!'), anna)]).toEqual(Array(3).fill(undefined));
  expect(keysWith(wins, fox, anna)).toEqual([anna, wins]);
  expect(keysWith(wins, fox)).toEqual([fox, wins]);
});

test('a recorded name goes with the last child who bears it, and only when she is erased for good', async () => {
  const store = device();
  const [one, other] = ['Аня Ким', 'Аня Ли'].map((name) => store.addChild({ avatar: 'fox', name }));
  const stays = () => [nameKey('Аня'), phraseKey('ru', 'три')].map((key) => !strangersTo(store)(key));
  await eraseChildren(store, [{ ids: [one.id] }]);
  store.updateChild(other.id, { deleted: true });
  expect(stays()).toEqual([true, true]);
  await eraseChildren(store, [{ ids: [other.id] }]);
  expect(stays()).toEqual([false, true]);
});

test.each(['en', 'ru'])('in %s, the first 74 phrases and her name are most of a first lesson today', async (code) => {
  await setLanguage(code);
  const phrases = await phrasesOfLanguage(code);
  const lines = (said) => linesIn(said, code, phrases, 'Anna');
  const order = inOrder(phrases, lines(heard.first), lines(heard.later)).map(({ key }) => key);
  expect([...order].sort()).toEqual([...phrases.keys()].sort());

  const today = heardIn([firstLesson(shippedLessons(), 5)], 2001, 3);
  const shareOf = (count) => coverage(lines(today), new Set(order.slice(0, count)), 1);
  expect(lines(today), 'Run `npm run voice:rank`').toHaveLength(today.length);
  expect([shareOf(0), shareOf(order.length)]).toEqual([0, 1]);
  expect(shareOf(74), 'Run `npm run voice:rank`').toBeGreaterThan(0.7);
});

describe('the file for other tablets', () => {
  const text = readFileSync('tests/fixtures/voice-v1.json', 'utf8');
  const read = (content) => readVoiceFile(new TextEncoder().encode(content));
  const made = (when, ...samples) => ({ made: when, samples: Int16Array.from(samples) });

  test('of version 1 opens whole', () => {
    expect(Object.fromEntries(read(text))).toEqual({
      [phraseKey('ru', 'три')]: made(1_790_000_000_000, 0, 1000, -1000, 32767, -32767, 0),
      [nameKey('Аня')]: made(1_790_000_000_001, 0, 258, 0),
    });
  });

  test('gives back what was saved, the longest recording too', () => {
    const longest = { made: 1, samples: new Int16Array(LONGEST_SECONDS * RATE).fill(-2) };
    const back = read(voiceFile(new Map([['en/0123abcd', longest]]))).get('en/0123abcd');
    expect(Buffer.from(back.samples.buffer).equals(Buffer.from(longest.samples.buffer))).toBe(true);
  });

  test.each([
    ['empty', ' \n'],
    ['foreign', 'RIFF'],
    ['foreign', readFileSync('tests/fixtures/backup-v2.json', 'utf8')],
    ['newer', text.replace('"version":1', '"version":2')],
    ['damaged', text.slice(0, -20)],
    ['damaged', text.replace('"samples":"AA', '"samples":"AB')],
    ['damaged', voiceFile(new Map([['settings', made(1, 1)]]))],
    ['damaged', voiceFile(new Map([['en/0123abcd', made(1)]]))],
    ['damaged', voiceFile(new Map([['en/0123abcd', { made: 1, samples: new Int16Array(16 * RATE) }]]))],
  ])('is refused as %s (%#)', (refusal, content) => expect(read(content)).toBe(refusal));

  test('is refused unread when it is too large', () =>
    expect(readVoiceFile(new Uint8Array(MAX_VOICE_BYTES + 1))).toBe('large'));

  test('adds what is missing or later, and leaves the rest', () => {
    const here = new Map(Object.entries({ own: made(5), old: made(1), fresh: made(9), same: made(5) }));
    const file = new Map(Object.entries({ missing: made(0), old: made(2), fresh: made(2), same: made(5) }));
    expect(laterThan(here, file).map(([key]) => key)).toEqual(['missing', 'old']);
  });
});
