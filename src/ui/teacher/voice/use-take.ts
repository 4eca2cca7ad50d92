import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { audioOutput } from '../../../audio/audio-output';
import { problemOf, recordTake, type MicrophoneProblem } from '../../../audio/recording/microphone';
import { playRecorded } from '../../../audio/recording/own-voice';
import { tidy } from '../../../audio/recording/tidy';
import { isFramed } from '../../../lms/frame';

export type Take =
  | { readonly step: 'ready'; readonly problem?: MicrophoneProblem | 'silent' }
  | { readonly step: 'opening' | 'recording' }
  | { readonly step: 'heard'; readonly samples: Int16Array };

/** Not the app's own, which a link may have switched off. */
const output = audioOutput();

/** One try at a phrase. It is dropped, and the microphone closed, when the phrase changes or the page goes. */
export function useTake(key: string) {
  const [take, setTake] = useState<Take>({ step: 'ready' });
  /** Whatever is being recorded or played. */
  const current = useRef<AbortController | null>(null);

  function drop() {
    current.current?.abort();
    current.current = null;
    setTake({ step: 'ready' });
  }
  useLayoutEffect(() => drop, [key]);

  function begin() {
    current.current?.abort();
    output.wake();
    return (current.current = new AbortController());
  }

  async function play(samples: Int16Array) {
    const { signal } = begin();
    const context = await output.running();
    if (context) await playRecorded(context, [{ samples, pause: 0 }], 1, signal);
  }

  async function record() {
    const mine = begin();
    const show = (next: Take) => current.current === mine && setTake(next);
    show({ step: 'opening' });
    try {
      const samples = tidy(await recordTake(mine.signal, () => show({ step: 'recording' })));
      show(samples ? { step: 'heard', samples } : { step: 'ready', problem: 'silent' });
      if (samples && current.current === mine) void play(samples);
    } catch (error) {
      show({ step: 'ready', problem: problemOf(error, isFramed()) });
    }
  }

  return { take, record, play, drop, stop: () => current.current?.abort() };
}
