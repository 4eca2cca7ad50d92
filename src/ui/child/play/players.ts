import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Speakers } from '../../../audio/contract';
import { at } from '../../../core/lists';
import { phrase } from '../../../i18n';
import type { Message } from '../../../learning/message';
import { playerName } from '../../kit/names';

type Players = readonly { readonly name: string; readonly avatar: string }[];

/** Who sits in each seat. */
export const PlayersContext = createContext<Players>([]);

export function useWords(): (message: Message) => string {
  const players = useContext(PlayersContext);
  return (message) => phrase(message, (seat) => playerName(at(players, seat)));
}

export const speakersOf =
  (players: Players): Speakers =>
  (seat) => ({ name: playerName(at(players, seat)), avatar: at(players, seat).avatar });
