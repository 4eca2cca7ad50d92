import type { Sound } from '../../audio/contract';
import { speakersOf } from '../../ui/child/play/cast';
import type { Frame } from '../../ui/child/play/table';

export const sayFrame = (sound: Sound, { sitting, display }: Frame): Promise<void> =>
  display ? sound.say(display.say, speakersOf(sitting)) : Promise.resolve();

/** Sounds a change of frame, and resolves when its words have been said. */
export function announce(sound: Sound, frame: Frame, previous: Frame | null): Promise<void> {
  const { beat } = frame;
  if (previous?.take === frame.take) {
    const walked = beat.kind === 'question' ? beat.asking.walked : null;
    if (walked !== null) {
      sound.cue('hop');
      sound.count(walked);
    }
    return Promise.resolve();
  }
  if (beat.kind === 'conclusion' && beat.isEarned) sound.cue('right');
  if (beat.kind === 'question' && beat.rung.wrongTries > 0) sound.cue('again');
  // What was said behind the curtain must not run on once it has closed.
  if (!frame.display && previous?.decision) sound.hush();
  return sayFrame(sound, frame);
}
