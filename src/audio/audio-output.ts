import { delay } from '../browser/timing';

/** How long a context that a tap has just woken may take to start. */
const WAKING_MS = 500;

export interface AudioOutput {
  /** Opening the device takes longer than a tap may, so it is done beforehand, in silence. */
  prepare(): void;
  /** Call from a gesture: only then may a browser start sound, or bring it back after a call or a locked screen. */
  wake(): void;
  /** Null while it is silenced: sounds given to it then would all burst out later. */
  running(): Promise<AudioContext | null>;
}

const audioSession = () => (globalThis as { navigator?: { audioSession?: { type: string } } }).navigator?.audioSession;

/** iOS takes Web Audio for a ringtone, which its silent mode mutes, unless it is `playback`; that refuses the microphone. */
export function setAudioSession(type: 'playback' | 'play-and-record'): void {
  const session = audioSession();
  if (session && session.type !== type) session.type = type;
}

export function audioOutput(): AudioOutput {
  let context: AudioContext | undefined;
  let waking: Promise<unknown> = Promise.resolve();
  const hasAudio = 'AudioContext' in globalThis;
  return {
    prepare() {
      if (!hasAudio || context) return;
      context = new AudioContext();
      context.suspend().catch(() => undefined);
    },
    wake() {
      if (audioSession()?.type !== 'play-and-record') setAudioSession('playback');
      if (!hasAudio || context?.state === 'running') return;
      if (!context || context.state === 'closed') context = new AudioContext();
      waking = Promise.race([context.resume().catch(() => undefined), delay(WAKING_MS)]);
    },
    async running() {
      await waking;
      return context?.state === 'running' ? context : null;
    },
  };
}
