import { LONGEST_SECONDS, SAMPLE_RATE } from '../../storage/recordings';
import { setAudioSession } from '../audio-output';

export type MicrophoneProblem = 'insecure' | 'unsupported' | 'framed' | 'refused' | 'missing' | 'failed';

/** What can be known without asking for it. */
export function microphoneProblem(): MicrophoneProblem | null {
  if (!isSecureContext) return 'insecure';
  return 'mediaDevices' in navigator && 'MediaRecorder' in globalThis ? null : 'unsupported';
}

export function problemOf(error: unknown, isFramed: boolean): MicrophoneProblem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return isFramed ? 'framed' : 'refused';
  return name === 'NotFoundError' ? 'missing' : 'failed';
}

/** Records until `stop`, or for as long as a recording may be. The microphone is open only meanwhile. */
export async function recordTake(stop: AbortSignal, onStart: () => void): Promise<Float32Array> {
  setAudioSession('play-and-record');
  let stream: MediaStream | undefined;
  try {
    // The browser's own levelling would swell during the first word.
    stream = await navigator.mediaDevices.getUserMedia({ audio: { autoGainControl: false, echoCancellation: false } });
    const bytes = stop.aborted ? null : await (await capture(stream, stop, onStart)).arrayBuffer();
    if (!bytes?.byteLength) return new Float32Array();
    // Decoding also converts to the context's rate.
    const decoded = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
    return decoded.getChannelData(0).subarray(0, LONGEST_SECONDS * SAMPLE_RATE);
  } finally {
    stream?.getTracks().forEach((track) => track.stop());
    setAudioSession('playback');
  }
}

function capture(stream: MediaStream, stop: AbortSignal, onStart: () => void): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const recorder = new MediaRecorder(stream);
    const finish = () => recorder.state === 'recording' && recorder.stop();
    recorder.onstart = onStart;
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = reject;
    recorder.start();
    stop.addEventListener('abort', finish);
    setTimeout(finish, LONGEST_SECONDS * 1000);
  });
}
