import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Line } from '../../learning/line';
import { phrase } from '../../platform/i18n';
import type { Speakers } from '../../platform/voice/contract';
import { playerAt, seatsOf, type Story } from '../../sitting/sitting';
import { playerName } from '../names';

/** Turns seats into the players who sit in them. */
export interface Cast {
  readonly avatars: readonly string[];
  readonly words: (line: Line) => string;
}

export const castOf = (story: Story): Cast => ({
  avatars: seatsOf(story).map((seat) => playerAt(story, seat).avatar),
  words: (line) => phrase(line, (seat) => playerName(playerAt(story, seat))),
});

export const CastContext = createContext<Cast>({ avatars: [], words: phrase });

export const useCast = (): Cast => useContext(CastContext);

export const speakersOf =
  (story: Story): Speakers =>
  (seat) => ({ name: playerName(playerAt(story, seat)), avatar: playerAt(story, seat).avatar });
