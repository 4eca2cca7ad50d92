import { message as keyed, type Message } from '../learning/message';
import { language, loadWords } from '../i18n/index';
import type { Preferences } from '../storage/preferences';
import { delay } from '../browser/timing';
import type { AudioOutput } from './audio-output';
import { clipsOf } from './clip-files';
import { playClips } from './clip-player';
import type { Speakers } from './contract';
import { chosenVoice, speak } from './device-voice';

import { phrasesIn, sentenceOf, SPEECH_WORDS } from './wording';

export interface Saying {
  readonly message: Message;
  readonly speakers: Speakers | undefined;
  readonly signal: AbortSignal;
}

/** Longer than slow speech takes, for a voice that never reports its end. */
const patience = (sentence: string): number => 1200 + 90 * sentence.length;

/** Resolves to false when the sound is switched off until the next tap. */
export async function utter(saying: Saying, preferences: Preferences, output: AudioOutput): Promise<boolean> {
  await loadWords(...SPEECH_WORDS);
  if (saying.signal.aborted) return true;
  const code = language.peek();
  const sentence = sentenceOf(saying.message, saying.speakers);

  async function byAnyVoice(): Promise<boolean> {
    if (saying.signal.aborted) return true;
    const voice = chosenVoice(code, preferences.voices[code]);
    if (voice && (await speak(sentence, voice, preferences.voiceVolume, saying.signal))) return true;
    const context = await output.running();
    if (context) await playClips(context, await clipsFor(saying, code), preferences.voiceVolume, saying.signal);
    return context !== null;
  }

  if (!sentence || !isInLanguage(saying.message, code)) return true;
  if (preferences.ownVoice && (await byOwnVoice(saying, preferences, output).catch(() => false))) return true;
  return Promise.race([byAnyVoice(), delay(patience(sentence)).then(() => true)]);
}

/** False when the line is not wholly recorded, or cannot be played now. */
async function byOwnVoice({ message, speakers, signal }: Saying, { voiceVolume }: Preferences, output: AudioOutput) {
  const { recordedLine, playRecorded } = await import('./recording/own-voice');
  const parts = await recordedLine(message, speakers, language.peek());
  const context = parts && (await output.running());
  if (context) await playRecorded(context, parts, voiceVolume, signal);
  return Boolean(context);
}

/** Works out a line's clips without fetching them, so that the first real line finds the words and the code ready. */
export async function rehearse(): Promise<void> {
  await loadWords(...SPEECH_WORDS);
  const message = keyed('sound:say.number', { number: 1 });
  await clipsFor({ message, speakers: undefined, signal: new AbortController().signal }, language.peek());
}

/** A lesson written in one language only is shown in it, but another language's voice would mangle it. */
const isInLanguage = (message: Message, code: string): boolean => !('texts' in message) || code in message.texts;

async function clipsFor({ message, speakers, signal }: Saying, code: string) {
  if (signal.aborted) return [];
  const clips = await Promise.all(phrasesIn(message, speakers).map((phrase) => clipsOf(phrase, code)));
  // Half a line would mislead, as would the stray numerals of a teacher's own lesson.
  return clips.some(({ length }) => length === 0) ? [] : clips.flat();
}
