import { ACTIVITY_IDS, type ActivityId } from '../../activities/menu';
import { AVATARS, BOT_AVATARS, TEAM_AVATARS } from '../../art/avatars';
import type { Lesson } from '../../course/lesson';

import { answersBehind } from '../../learning/estimates';
import type { SeatKind } from '../../links/url-settings';
import type { ActivityPlay, FreePlay, PlayId } from '../../session/plan';
import type { Player } from '../../session/players';
import { seatPlayers, type SeatChoice } from '../../session/seating';
import type { MatchSubject } from '../../storage/saved-matches';
import type { Services } from '../kit/services';

/** What is to be played, before it is known by whom. */
export type PlayRequest =
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | ({ readonly kind: 'activity' } & ActivityPlay)
  | ({ readonly kind: 'free'; readonly youngestStarts?: boolean } & Omit<FreePlay, 'tutorial'>);

export function gameOfRequest(request: PlayRequest): PlayId {
  if (request.kind !== 'lesson') return request.kind === 'free' ? request.game : request.activity;
  const { activity, activityOnly, game } = request.lesson;
  return activity && activityOnly ? activity.id : game;
}

/** The check may draw on any activity, and so may a lesson's review, for children who have something to review. */
export function activitiesOf(request: PlayRequest, hasPast = false): readonly ActivityId[] {
  if (request.kind === 'free') return [];
  if (request.kind === 'activity') return request.activity === 'check' ? ACTIVITY_IDS : [request.activity];
  const { review, ownReview, activity } = request.lesson;
  return review && !ownReview && hasPast ? ACTIVITY_IDS : activity ? [activity.id] : [];
}

export const haveAnswered = ({ progress }: Services, children: readonly string[]): boolean =>
  children.some((id) => answersBehind(progress.estimates(id)) > 0);

/** Who sits down unless a link says otherwise. An activity needs no partner. */
export function usualSeats(request: PlayRequest): readonly SeatKind[] {
  if (request.kind === 'lesson')
    return request.lesson.players.filter((kind) => kind === 'child' || !request.lesson.activityOnly);
  return request.kind === 'activity' ? ['child'] : ['child', 'bot'];
}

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

/** A team cannot keep a secret, so it plays with open hands. */
export function suitedTo(request: PlayRequest, choices: readonly SeatChoice[]): PlayRequest {
  if (request.kind === 'activity') return request;
  const hands = choices.some(({ kind }) => kind === 'team') && { openHands: true };
  if (request.kind === 'lesson') return { ...request, lesson: { ...request.lesson, ...hands } };
  const { options } = request;
  return { ...request, options: { ...options, ...hands, first: options.first < choices.length ? options.first : 0 } };
}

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
