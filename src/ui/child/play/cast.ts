import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Message } from '../../../learning/message';
import { phrase } from '../../../i18n/index';
import type { Speakers } from '../../../audio/contract';
import { playerAt, seatsOf, type Story } from '../../../session/state';
import { playerName } from '../../kit/names';

/** Turns seats into the players who sit in them. */
export interface Cast {
  readonly avatars: readonly string[];
  readonly words: (message: Message) => string;
}

export const castOf = (story: Story): Cast => ({
  avatars: seatsOf(story).map((seat) => playerAt(story, seat).avatar),
  words: (message) => phrase(message, (seat) => playerName(playerAt(story, seat))),
});

export const CastContext = createContext<Cast>({ avatars: [], words: phrase });

export const useCast = (): Cast => useContext(CastContext);

export const speakersOf =
  (story: Story): Speakers =>
  (seat) => ({ name: playerName(playerAt(story, seat)), avatar: playerAt(story, seat).avatar });
