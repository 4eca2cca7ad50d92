import { MIN_SEATS } from '../core/seats';
import type { Lesson } from '../course/lesson';
import { traitsOf } from '../games/menu';
import { DEFAULT_OPTIONS } from '../games/options';
import type { SeatKind, UrlSettings } from '../links/url-settings';
import { usualSeats, type PlayRequest } from '../ui/child/play-request';

/** What a link asks to play, if anything. Its other settings override a lesson's own. */
export function requestOfLink(settings: UrlSettings, lesson: Lesson | null): PlayRequest | null {
  const { game, activity, form, tasks, first, hands, players } = settings;
  if (activity && !lesson)
    return { kind: 'activity', activity, forms: form ? [form] : [], tasks, minutes: settings.minutes };
  const base = lesson ?? { ...DEFAULT_OPTIONS, minutes: null };
  const minutes = settings.minutes ?? base.minutes;
  const rounds = settings.rounds ?? base.rounds;
  const openHands = hands ? hands === 'open' : base.openHands;
  if (lesson && lesson.positions.length > 0)
    return { kind: 'lesson', lesson: { ...lesson, minutes, rounds, openHands } };

  // Prepared positions fit one board and one deck, so only a lesson without them can change those.
  const chosen = { rounds, openHands, rules: settings.rules ?? base.rules, scoring: settings.scoring ?? base.scoring };
  if (lesson) {
    const isSameBoard = chosen.rules === lesson.rules && chosen.scoring === lesson.scoring;
    return { kind: 'lesson', lesson: { ...lesson, ...chosen, minutes, example: isSameBoard ? lesson.example : null } };
  }
  if (!game) return null;
  const options = { ...chosen, first: typeof first === 'number' ? (first - 1) % (players?.length ?? MIN_SEATS) : 0 };
  return {
    kind: 'free',
    game,
    options,
    minutes,
    rollOff: first === 'roll-off' && traitsOf(game).options.includes('rollOff'),
  };
}

export function seatsOfLink({ players }: UrlSettings, request: PlayRequest): readonly SeatKind[] {
  // An activity has nothing for a bot to do, and cannot do without a child.
  const seats = players?.filter((kind) => kind !== 'bot' || request.kind !== 'activity') ?? [];
  return seats.length > 0 ? seats : usualSeats(request);
}
