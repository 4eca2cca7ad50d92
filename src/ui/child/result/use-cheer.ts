import { useEffect, useState } from 'preact/hooks';
import { message, type Message } from '../../../learning/message';
import { seatsOf, tallyAt, type Sitting } from '../../../session/state';
import { speakersOf } from '../play/cast';
import { useServices } from '../../kit/services';

/** Says the headline, and then what each child counted. Returns what starts it all again. */
export function useCheer(sitting: Sitting, headline: Message): () => void {
  const { sound } = useServices();
  const [encores, setEncores] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    const cheers = seatsOf(sitting).flatMap((seat) => {
      const count = tallyAt(sitting, seat)?.asked ?? 0;
      return count > 0 ? message('play:say.counted', { who: { seat }, count }) : [];
    });
    async function cheer(): Promise<void> {
      for (const each of [headline, ...cheers]) if (isCurrent) await sound.say(each, speakersOf(sitting));
    }
    sound.cue('cheer');
    void cheer();
    return () => (isCurrent = false);
  }, [sitting.plan, encores]);
  return () => setEncores(encores + 1);
}
