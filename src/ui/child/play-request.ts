import { AVATARS, BOT_AVATARS, TEAM_AVATARS } from '../../art/avatars';
import type { Lesson } from '../../course/lesson';
import type { GameId } from '../../games/options';
import type { SeatKind } from '../../links/url-settings';
import type { FreePlay } from '../../session/plan';
import type { Player } from '../../session/players';
import { seatPlayers, type SeatChoice } from '../../session/seating';
import type { MatchSubject } from '../../storage/saved-matches';
import type { Services } from '../kit/services';

/** What is to be played, before it is known by whom. */
export type PlayRequest =
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | ({ readonly kind: 'free'; readonly youngestStarts?: boolean } & Omit<FreePlay, 'tutorial'>);

export const gameOfRequest = (request: PlayRequest): GameId =>
  request.kind === 'lesson' ? request.lesson.game : request.game;

export const subjectOf = (request: PlayRequest, children: readonly string[], link = ''): MatchSubject => ({
  link,
  children,
  game: gameOfRequest(request),
  lesson: request.kind === 'lesson' ? request.lesson.id : null,
});

export const playersFor = (
  request: PlayRequest,
  choices: readonly SeatChoice[],
  { progress, settings }: Services,
): Player[] =>
  seatPlayers(choices, {
    progress,
    wardrobe: { guest: AVATARS, team: TEAM_AVATARS, bot: BOT_AVATARS },
    startLevel: request.kind === 'lesson' ? request.lesson.level : null,
    pinned: settings.level ?? null,
  });

/** Gives the seats meant for children to `children`, in order, and any that are left to guests. */
export function fillSeats(
  seats: readonly SeatKind[],
  children: readonly SeatChoice[],
  { settings }: Services,
): SeatChoice[] {
  const waiting = [...children];
  return seats.map((kind): SeatChoice => {
    if (kind === 'child') return waiting.shift() ?? { kind: 'guest' };
    return kind === 'team' ? { kind, members: [] } : { kind, style: settings.bots ?? 'gentle' };
  });
}
