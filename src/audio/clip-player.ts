import { at } from '../core/lists';
import { delay } from '../browser/timing';
import { clipBytes } from './clip-files';

export interface Clip {
  readonly url: string;
  readonly pause: number;
}

interface Decoded {
  readonly buffer: AudioBuffer;
  /** The part that is not silence, in seconds. */
  readonly offset: number;
  readonly duration: number;
}

/** A decoded clip takes about 300 KB. */
const KEPT_CLIPS = 60;
const SILENCE = 0.002;
const kept = new Map<string, Decoded>();
let element: HTMLAudioElement | undefined;

export async function playClips(context: AudioContext, clips: readonly Clip[], volume: number, signal: AbortSignal) {
  const decoded = await Promise.all(
    clips.map(async ({ url, pause }) => ({ ...(await decode(context, url)), pause })),
  ).catch(() => null);
  if (signal.aborted) return;
  await (decoded ? playBuffers(context, decoded, volume, signal) : playInElement(clips, volume, signal));
}

export async function playBuffers(
  context: AudioContext,
  parts: readonly (Decoded & Pick<Clip, 'pause'>)[],
  volume: number,
  signal: AbortSignal,
) {
  const gain = context.createGain();
  gain.gain.value = volume;
  gain.connect(context.destination);
  signal.addEventListener('abort', () => gain.disconnect());
  // All are scheduled at once on the audio clock, so a busy page cannot tear a sentence apart.
  let when = context.currentTime;
  const endings = parts.map(({ buffer, offset, duration, pause }) => {
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(gain);
    source.start(when, offset, duration);
    when += duration + pause;
    return new Promise((resolve) => (source.onended = resolve));
  });
  await Promise.all(endings);
}

async function decode(context: AudioContext, url: string): Promise<Decoded> {
  const clip = kept.get(url) ?? trimmed(await context.decodeAudioData(await clipBytes(url)));
  kept.delete(url);
  kept.set(url, clip);
  if (kept.size > KEPT_CLIPS) kept.delete(at([...kept.keys()], 0));
  return clip;
}

/** MP3 pads both ends with silence, and so does anyone who records by hand. */
function trimmed(buffer: AudioBuffer): Decoded {
  const samples = buffer.getChannelData(0);
  const isSilent = (index: number) => Math.abs(samples[index] ?? 1) < SILENCE;
  let start = 0;
  let end = samples.length;
  while (start < end && isSilent(start)) start++;
  while (end > start && isSilent(end - 1)) end--;
  return { buffer, offset: start / buffer.sampleRate, duration: (end - start) / buffer.sampleRate };
}

async function playInElement(clips: readonly Clip[], volume: number, signal: AbortSignal): Promise<void> {
  const audio = (element ??= new Audio());
  audio.volume = volume;
  signal.addEventListener('abort', () => audio.pause());
  for (const { url, pause } of clips) {
    if (signal.aborted) return;
    await new Promise((resolve) => {
      audio.onended = audio.onerror = resolve;
      audio.src = url;
      audio.play().catch(resolve);
    });
    await delay(pause * 1000);
  }
}
