import type { Sound } from '../../audio/contract';
import type { View } from '../../session/view';
import { speakersOf } from '../../ui/child/play/players';

export const sayView = (sound: Sound, { players, display }: View): Promise<void> =>
  display ? sound.say(display.say, speakersOf(players.map((player) => player.called ?? player))) : Promise.resolve();

/** Sounds a change of view, and resolves when its words have been said. */
export function announce(sound: Sound, view: View, previous: View | null): Promise<void> {
  const { phase, prompt } = view;
  if (previous?.key === view.key) {
    if (typeof prompt?.counted === 'number') {
      sound.cue('hop');
      sound.count(prompt.counted);
    }
    return Promise.resolve();
  }
  if (phase === 'praise') sound.cue('right');
  if (prompt && prompt.wrongTries > (previous?.prompt?.wrongTries ?? 0)) sound.cue('again');
  // What was said behind the curtain must not run on once it has closed.
  if (!view.display && previous?.phase === 'choice') sound.hush();
  return sayView(sound, view);
}
