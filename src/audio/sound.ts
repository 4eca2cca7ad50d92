import type { Cue } from '../learning/cues';
import { message as keyed, type Message } from '../learning/message';
import { language } from '../i18n/index';
import type { PreferenceStore } from '../storage/preferences';
import { delay } from '../browser/timing';
import { audioOutput } from './audio-output';
import type { Sound, Speakers } from './contract';
import { synthesiser, unlockSpeech } from './device-voice';

/** The events in which one browser or another lets sound start. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];
/** Time for a tap to lead to a newer line, before the one that waited for it is spoken. */
const SETTLING_MS = 250;
/** Nobody waits longer for a line, however slow the network. */
const LONGEST_WAIT_MS = 15_000;

const SILENT: Sound = {
  prepare: () => undefined,
  say: () => Promise.resolve(),
  count: () => undefined,
  hush: () => undefined,
  cue: () => undefined,
};

interface Current {
  readonly message: Message;
  readonly speakers: Speakers | undefined;
  readonly stop: AbortController;
  state: 'speaking' | 'awaiting-tap' | 'said';
}

export function createSound(preferences: PreferenceStore, muted: boolean): Sound {
  if (muted) return SILENT;
  const output = audioOutput();
  let isTouched = false;
  let current: Current | null = null;

  function hush(): void {
    current?.stop.abort();
    current = null;
  }

  async function say(message: Message, speakers?: Speakers): Promise<void> {
    hush();
    const settings = preferences.current.peek();
    if (settings.voiceVolume === 0) return;
    const mine: Current = {
      message,
      speakers,
      stop: new AbortController(),
      state: isTouched ? 'speaking' : 'awaiting-tap',
    };
    current = mine;
    if (!isTouched) return;

    const { signal } = mine.stop;
    const spoken = import('./speech')
      .then(({ utter }) => utter({ message, speakers, signal }, settings, output))
      // Offline, say: the caption still shows the line, and play must go on.
      .catch(() => true)
      .then((wasHeard) => (mine.state = wasHeard ? 'said' : 'awaiting-tap'));
    const cutOff = new Promise((resolve) => signal.addEventListener('abort', resolve));
    await Promise.race([spoken, cutOff, delay(LONGEST_WAIT_MS)]);
  }

  function repeatIf(state: Current['state']): void {
    if (current?.state === state) void say(current.message, current.speakers);
  }

  async function playEffect(cue: Cue): Promise<void> {
    const { effectsVolume } = preferences.current.peek();
    if (!isTouched || effectsVolume === 0) return;
    const [{ playCue }, context] = await Promise.all([import('./effects'), output.running()]);
    if (context) playCue(context, cue, effectsVolume);
  }

  function onGesture(): void {
    output.wake();
    unlockSpeech(language.peek(), preferences.current.peek().voices[language.peek()]);
    isTouched = true;
    if (current?.state === 'awaiting-tap') void delay(SETTLING_MS).then(() => repeatIf('awaiting-tap'));
  }

  for (const type of GESTURES) window.addEventListener(type, onGesture, { capture: true, passive: true });
  // Device speech would outlive the page.
  window.addEventListener('pagehide', hush);
  language.subscribe(() => repeatIf('speaking'));
  // Chrome starts to look for voices only when first asked.
  synthesiser()?.getVoices();

  return {
    prepare() {
      output.prepare();
      // Offline, say: the captions still show every line.
      Promise.all([import('./speech'), import('./effects')])
        .then(([{ rehearse }]) => rehearse())
        .catch(() => undefined);
    },
    say,
    hush,
    count: (number) => void say(keyed('sound:say.number', { number })),
    cue: (cue) => void playEffect(cue).catch(() => undefined),
  };
}
