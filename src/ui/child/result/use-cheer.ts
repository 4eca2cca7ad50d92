import { useEffect, useState } from 'preact/hooks';
import { message, type Message } from '../../../learning/message';
import type { View } from '../../../session/view';
import { speakersOf } from '../play/players';
import { useServices } from '../../kit/services';
import { loadStories, type Story } from './story-so-far';

/** Says the headline, why it ended so, what each child counted, and the story. Returns what starts it all again. */
export function useCheer({ players, result }: View, headline: Message, story: Story | null): () => void {
  const { sound } = useServices();
  const [encores, setEncores] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    const cheers = players.flatMap(({ person }, seat) => {
      const count = person?.answered ?? 0;
      return count > 0 ? message('play:say.counted', { who: { seat }, count }) : [];
    });
    const speakers = speakersOf(players.map((player) => player.person ?? player));
    async function cheer(): Promise<void> {
      for (const each of [headline, ...(result?.why ? [result.why] : []), ...cheers])
        if (isCurrent) await sound.say(each, speakers);
      if (!story?.isTold) return;
      await loadStories();
      if (isCurrent) await sound.say(message(story.line));
    }
    sound.cue('cheer');
    void cheer();
    return () => (isCurrent = false);
  }, [encores]);
  return () => setEncores(encores + 1);
}
