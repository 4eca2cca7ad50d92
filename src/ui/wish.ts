import { AVATARS, BOT_AVATARS, TEAM_AVATARS } from '../art/avatars';
import type { Lesson } from '../course/lesson';
import type { GameId } from '../games/options';
import type { SeatKind } from '../platform/url-settings';
import type { FreePlay } from '../sitting/plan';
import type { Player } from '../sitting/players';
import { seatPlayers, type Sitter } from '../sitting/seating';
import type { Services } from './services';

/** What is to be played, before it is known by whom. */
export type Wish =
  { readonly kind: 'lesson'; readonly lesson: Lesson } | ({ readonly kind: 'free' } & Omit<FreePlay, 'tutorial'>);

export const gameOfWish = (wish: Wish): GameId => (wish.kind === 'lesson' ? wish.lesson.game : wish.game);

export const playersFor = (wish: Wish, sitters: readonly Sitter[], { progress, settings }: Services): Player[] =>
  seatPlayers(sitters, {
    progress,
    wardrobe: { guest: AVATARS, team: TEAM_AVATARS, bot: BOT_AVATARS },
    startLevel: wish.kind === 'lesson' ? wish.lesson.level : null,
    pinned: settings.level ?? null,
  });

/** Gives the seats meant for children to `children`, in order, and any that are left to guests. */
export function fillSeats(seats: readonly SeatKind[], children: readonly Sitter[], { settings }: Services): Sitter[] {
  const waiting = [...children];
  return seats.map((kind): Sitter => {
    if (kind === 'child') return waiting.shift() ?? { kind: 'guest' };
    return kind === 'team' ? { kind, members: [] } : { kind, style: settings.bots ?? 'gentle' };
  });
}
