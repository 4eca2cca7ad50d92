import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { message } from '../../src/learning/message';
import { loadWords, setLanguage } from '../../src/i18n/index';
import { memoryStorage } from '../../src/storage/key-value';
import { openPreferences } from '../../src/storage/preferences';
import { chosenVoice } from '../../src/audio/device-voice';
import { createSound } from '../../src/audio/sound';
import { SPEECH_WORDS } from '../../src/audio/wording';

const voice = (name, lang, more = {}) => ({ name, voiceURI: name, lang, localService: true, default: false, ...more });
const number = (value) => message('sound:say.number', { number: value });

let voices, heard, sound, preferences;
const tap = () => window.dispatchEvent(new Event('click'));

async function pass(ms) {
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
}

beforeEach(async () => {
  voices = [voice('Milena', 'ru-RU'), voice('Samantha', 'en-US')];
  heard = [];
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  // Like some real devices, it never reports the end of an utterance.
  vi.stubGlobal('speechSynthesis', {
    speaking: true,
    getVoices: () => voices,
    speak: ({ text, voice, volume }) => text && heard.push(`${voice.name} ${volume}: ${text}`),
    cancel: () => heard.push('cut'),
  });
  await loadWords(...SPEECH_WORDS);
  await setLanguage('ru');
  vi.useFakeTimers();
  preferences = openPreferences(memoryStorage());
  sound = createSound(preferences, false);
});

afterEach(() => {
  sound.hush();
  vi.useRealTimers();
});

test("a remote voice, espeak, a joke voice or another language's is never used, even when chosen", () => {
  voices = [
    voice('Google русский', 'ru-RU', { localService: false }),
    voice('eSpeak Russian', 'ru'),
    voice('Russian', 'ru', { voiceURI: 'urn:moz-tts:speechd:Russian?ru' }),
    voice('Rundi', 'run'),
    voice('Zarvox', 'en-US', { default: true }),
  ];
  for (const choice of [undefined, ...voices.map(({ voiceURI }) => voiceURI)]) {
    expect([chosenVoice('ru', choice), chosenVoice('en', choice)]).toEqual([undefined, undefined]);
  }
});

test("the adult's choice of voice comes first, then the finest", () => {
  voices = [voice('Yuri', 'ru_RU', { default: true }), voice('Milena (Enhanced)', 'ru-RU')];
  const chosen = [undefined, 'gone', 'Yuri', 'clips'].map((choice) => chosenVoice('ru', choice)?.name);
  expect(chosen).toEqual(['Milena (Enhanced)', 'Milena (Enhanced)', 'Yuri', undefined]);
});

test('of the lines asked for before the first tap, only the current one is spoken after it', async () => {
  await sound.say(number(1));
  await sound.say(number(2));
  await pass(5000);
  expect(heard).toEqual([]);
  tap();
  tap();
  await pass(1000);
  expect(heard).toEqual(['Milena 1: два']);
});

test('where a swipe unlocks no speech, as on iOS, the next tap does, and the dropped line is said', async () => {
  let [isTap, isUnlocked] = [false, false];
  const { speak } = speechSynthesis;
  Object.assign(speechSynthesis, { speaking: false, speak: (line) => (isUnlocked ||= isTap) && speak(line) });
  window.dispatchEvent(new Event('touchend'));
  sound.count(1);
  await pass(0);
  await pass(1000);
  expect(heard).toEqual([]);
  isTap = true;
  tap();
  isTap = false;
  await pass(300);
  expect(heard.filter((line) => line !== 'cut')).toEqual(['Milena 1: один']);
});

test('a tap asks iOS to play in its silent mode too', () => {
  vi.stubGlobal('navigator', { audioSession: { type: 'auto' } });
  tap();
  expect(navigator.audioSession.type).toBe('playback');
});

test('a line that the first tap makes stale is never spoken', async () => {
  await sound.say(number(1));
  tap();
  sound.hush();
  await pass(1000);
  expect(heard).toEqual([]);
});

test('a line resolves although speech never ends, and at once when it is cut off', async () => {
  tap();
  const first = sound.say(number(1));
  await pass(0);
  const second = vi.fn();
  sound.say(number(2)).then(second);
  await first;
  await pass(0);
  expect(second).not.toHaveBeenCalled();
  await pass(2000);
  expect(second).toHaveBeenCalled();
  expect(heard).toEqual(['Milena 1: один', 'cut', 'Milena 1: два']);
});

test('a change of language starts the line again in the new one', async () => {
  tap();
  sound.count(7);
  await pass(0);
  await setLanguage('en');
  await pass(0);
  expect(heard).toEqual(['Milena 1: семь', 'cut', 'Samantha 1: seven']);
});

test("a lesson's words in another language are not given to this language's voice", async () => {
  tap();
  await sound.say({ texts: { en: 'Count on' } });
  expect(heard).toEqual([]);
});

test('the voice has its own volume, and is silent at zero or when muted', async () => {
  const muted = createSound(preferences, true);
  tap();
  await muted.say(number(1));
  preferences.change({ voiceVolume: 0 });
  await sound.say(number(2));
  preferences.change({ voiceVolume: 0.5, effectsVolume: 0 });
  sound.count(3);
  await pass(0);
  expect(heard).toEqual(['Milena 0.5: три']);
});
