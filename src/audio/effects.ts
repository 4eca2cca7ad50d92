import type { Cue } from '../learning/cues';

interface Note {
  /** In semitones from the C above middle C. */
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly glide?: number;
  /** In seconds. */
  readonly at?: number;
  readonly length: number;
  readonly loudness?: number;
  readonly wave?: OscillatorType;
}

const run = (pitches: readonly number[], gap: number, note: Omit<Note, 'pitch'>): Note[] =>
  pitches.map((pitch, index) => ({ ...note, pitch, at: (note.at ?? 0) + index * gap }));

/** All on one pentatonic scale, so that any two sound well together. Nothing buzzes, not even a wrong answer. */
const TUNES: Readonly<Record<Cue, readonly Note[]>> = {
  tap: [{ pitch: 4, glide: 7, length: 0.07, loudness: 0.5 }],
  roll: run([-8, -3, -10, -5, -8, 0], 0.07, { length: 0.06, wave: 'triangle' }),
  hop: [{ pitch: -3, glide: 7, length: 0.11, loudness: 0.7 }],
  bump: [
    { pitch: -5, glide: -15, length: 0.16, wave: 'triangle' },
    { pitch: -12, glide: 0, at: 0.15, length: 0.25 },
  ],
  home: run([0, 4, 7, 12], 0.09, { length: 0.4 }),
  lock: run([-5, -12], 0.11, { length: 0.16, wave: 'triangle' }),
  free: [
    { pitch: 0, glide: 12, length: 0.25 },
    { pitch: 16, at: 0.2, length: 0.35, loudness: 0.6 },
  ],
  drop: [
    { pitch: 7, glide: -12, length: 0.14 },
    { pitch: -8, glide: 4, at: 0.16, length: 0.09, loudness: 0.7 },
    { pitch: -3, glide: 9, at: 0.27, length: 0.08, loudness: 0.5 },
  ],
  swap: [
    { pitch: 0, glide: 9, length: 0.2 },
    { pitch: 9, glide: 0, at: 0.16, length: 0.2 },
  ],
  call: run([12, 19, 12, 19], 0.08, { length: 0.3, loudness: 0.6 }),
  magic: run([7, 9, 12, 14, 16, 19, 21, 24], 0.055, { length: 0.45, loudness: 0.45 }),
  right: run([7, 12], 0.1, { length: 0.4 }),
  again: run([-3, -3], 0.16, { length: 0.18, loudness: 0.6 }),
  cheer: [
    ...run([0, 4, 7, 12, 7], 0.12, { length: 0.25, wave: 'triangle' }),
    ...run([0, 7, 12, 16], 0.02, { at: 0.62, length: 1, loudness: 0.6 }),
  ],
  twinkle: run([19, 24], 0.05, { length: 0.18, loudness: 0.25 }),
  rattle: run([-5, -10, -3], 0.04, { length: 0.04, wave: 'triangle', loudness: 0.7 }),
  giggle: run([16, 14, 16, 12], 0.07, { glide: 19, length: 0.06, loudness: 0.45 }),
  squeak: [{ pitch: 12, glide: 21, length: 0.12, loudness: 0.5 }],
  bubble: run([-10, -5, -8], 0.09, { glide: 4, length: 0.08, loudness: 0.7 }),
  rise: [{ pitch: -5, glide: 14, length: 0.5, loudness: 0.6 }],
  fall: [{ pitch: 9, glide: -10, length: 0.5, loudness: 0.6 }],
  pop: [{ pitch: -12, glide: 16, length: 0.06 }],
  gallop: [0, 0.3, 0.6].flatMap((at) => run([-8, -5, -12], 0.075, { at, length: 0.05, wave: 'triangle' })),
  neigh: run([21, 19, 16, 14, 12, 9], 0.06, { glide: 16, length: 0.09, wave: 'triangle', loudness: 0.5 }),
  splash: [
    { pitch: 4, glide: -17, length: 0.12 },
    ...run([12, 19, 9, 16], 0.05, { at: 0.1, glide: 24, length: 0.05, loudness: 0.4 }),
  ],
  rain: run([21, 16, 24, 19, 14, 21, 16, 24], 0.09, { length: 0.05, loudness: 0.4 }),
  quack: run([-3, -3], 0.17, { glide: -10, length: 0.13, wave: 'triangle' }),
  hoot: run([-5, -8], 0.3, { glide: -10, length: 0.32 }),
  roar: run([-20, -15], 0.03, { glide: -8, length: 0.6, wave: 'triangle' }),
  drum: [0, 0.2, 0.3, 0.4, 0.6].map((at) => ({ pitch: -10, glide: -24, at, length: 0.12, wave: 'triangle' })),
  munch: run([-8, -10, -8], 0.16, { glide: -17, length: 0.08, wave: 'triangle' }),
  whale: [
    { pitch: -15, glide: -3, length: 0.5 },
    { pitch: -3, glide: -12, at: 0.4, length: 0.6 },
  ],
  lullaby: run([7, 4, 7, 4, 0], 0.22, { length: 0.5, loudness: 0.5 }),
  hiccup: [{ pitch: 0, glide: 19, length: 0.09, wave: 'triangle' }],
};

/** Well below the voice, which must be heard over it. */
const PEAK = 0.16;
const ATTACK = 0.008;
const hertz = (pitch: number): number => 523.25 * 2 ** (pitch / 12);

export function playCue(context: BaseAudioContext, cue: Cue, volume: number): void {
  for (const { pitch, glide = pitch, at = 0, length, loudness = 1, wave = 'sine' } of TUNES[cue]) {
    const start = context.currentTime + at;
    const end = start + length;
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hertz(pitch), start);
    oscillator.frequency.exponentialRampToValueAtTime(hertz(glide), end);
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(PEAK * loudness * volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(0.0001, end);
    oscillator.connect(envelope);
    envelope.connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
