/** The choice that stands for the bundled clips among the device voices' URIs. */
export const CLIPS = 'clips';

/** espeak (which Firefox reaches through speechd), and Apple's robotic and joke voices: too hard for a child to follow. */
const POOR =
  /espeak|speechd|eloquence|\b(albert|bad news|bahh|bells|boing|bubbles|cellos|deranged|fred|good news|hysterical|jester|junior|kathy|organ|princess|ralph|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const FINE = /premium|enhanced|natural|neural/i;
const RATE = 0.9;
/** By now a synthesiser that has taken a line says so. */
const DROPPED_AFTER_MS = 400;

let hasSpoken = false;

/** Some web views have none. */
export const synthesiser = (): SpeechSynthesis | undefined =>
  (globalThis as { speechSynthesis?: SpeechSynthesis }).speechSynthesis;

/** Best first. A remote voice would send a child's name to a server, so none that admits to it is offered. */
export function goodVoices(code: string): SpeechSynthesisVoice[] {
  const rank = (voice: SpeechSynthesisVoice) =>
    Number(FINE.test(voice.name + voice.voiceURI)) * 2 + Number(voice.default);
  return (synthesiser()?.getVoices() ?? [])
    .filter(({ lang, localService }) => localService && lang.toLowerCase().split(/[-_]/)[0] === code)
    .filter(({ name, voiceURI }) => !POOR.test(`${name} ${voiceURI}`))
    .sort((a, b) => rank(b) - rank(a));
}

/** Asked anew for every line, because a device may list its voices late. */
export function chosenVoice(code: string, choice: string | undefined): SpeechSynthesisVoice | undefined {
  if (choice === CLIPS) return undefined;
  const voices = goodVoices(code);
  return voices.find(({ voiceURI }) => voiceURI === choice) ?? voices[0];
}

/** iOS drops all speech until a page has spoken inside a tap. A swipe sends the same events, so each gesture tries. */
export function unlockSpeech(code: string, choice: string | undefined): void {
  const voice = hasSpoken ? undefined : chosenVoice(code, choice);
  if (voice) void speak('', voice, 0);
}

/** Resolves to false when the voice fails or drops the line; a faulty device may never resolve it at all. */
export function speak(
  text: string,
  voice: SpeechSynthesisVoice,
  volume: number,
  signal?: AbortSignal,
): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      volume,
      rate: RATE,
    });
    const dropped = setTimeout(() => {
      if (!synthesiser()?.speaking && !synthesiser()?.pending) resolve(false);
    }, DROPPED_AFTER_MS);
    utterance.onstart = () => {
      hasSpoken = true;
      clearTimeout(dropped);
    };
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => resolve(error === 'interrupted' || error === 'canceled');
    signal?.addEventListener('abort', () => synthesiser()?.cancel());
    synthesiser()?.speak(utterance);
  }).catch(() => false);
}
