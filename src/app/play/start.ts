import { activityTraits } from '../../activities/menu';
import type { Seat } from '../../core/seats';
import { wornHat } from '../../garden/presents';
import { gamesFinished, gardenFields } from '../../progress/garden';
import { GUEST } from '../../progress/store';
import { lessonPlan } from '../../session/lesson-plan';
import { activityPlan, freePlayPlan, rematchPlan, type Plan } from '../../session/plan';
import { childrenOf, creditedChild, isPerson, type Player } from '../../session/players';
import { resumeSession } from '../../session/saved-session';
import type { SeatChoice } from '../../session/seating';
import { startSession } from '../../session/segments';
import { ownerAt, seatsOf, tallyAt, type Session } from '../../session/state';
import { forgetGuestPlay } from '../../storage/guest-play';
import { epochSeconds, makeRoomFor, newSessionId, type SavedMatch } from '../../storage/saved-matches';
import { activitiesOf, haveAnswered, playersFor, type PlayRequest } from '../../ui/child/play-request';
import type { Services } from '../../ui/kit/services';
import type { SessionLabel } from './recorder';

export interface Opening {
  readonly session: Session;
  readonly label: SessionLabel;
}

const UNKNOWN_AGE = 99;

const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export function openRequest(
  services: Services,
  request: PlayRequest,
  choices: readonly SeatChoice[],
  link: string,
): Opening {
  const players = playersFor(request, choices, services);
  const seed = services.settings.seed ?? randomSeed();
  // A link names who starts, or leaves it to the first seat.
  const youngest = link === '' ? youngestSeat(players, services) : 0;
  if (request.kind === 'lesson') {
    const atHand = activitiesOf(request, haveAnswered(services, childrenOf(players)));
    const { ownReview, activity } = request.lesson;
    // A package has the voice of its lesson's own forms, and of no others.
    const forms =
      (ownReview && activity?.forms) || atHand.flatMap((id) => activityTraits(id).forms).map(({ kind }) => kind);
    return openPlan(
      services,
      { ...lessonPlan(request.lesson, players, seed, youngest), at: epochSeconds(), forms },
      link,
    );
  }
  if (request.kind === 'activity') return openPlan(services, activityPlan(request, players, seed), link);
  const options = request.youngestStarts ? { ...request.options, first: youngest } : request.options;
  const tutorial = offerTutorial(services, request.game, players);
  return openPlan(services, freePlayPlan({ ...request, options, tutorial }, players, seed), link);
}

/** A child whose age is not known counts as older than any whose age is, and a bot as oldest. */
function youngestSeat(players: readonly Player[], { progress }: Services): Seat {
  const ageOf = (id: string) => progress.children().find((child) => child.id === id)?.age ?? UNKNOWN_AGE;
  const ages = players.map((player) =>
    isPerson(player) ? Math.min(UNKNOWN_AGE, ...player.children.map(ageOf)) : Infinity,
  );
  return ages.indexOf(Math.min(...ages));
}

export function openRematch(services: Services, finished: Session, link: string): Opening {
  const players = seatsOf(finished).map((seat): Player => {
    const player = ownerAt(finished, seat);
    const tally = tallyAt(finished, seat);
    return isPerson(player) && tally ? { ...player, estimates: tally.estimates, pinned: tally.pinned } : player;
  });
  const seed = services.settings.seed === undefined ? randomSeed() : finished.plan.seed + 1;
  return openPlan(services, rematchPlan(finished.plan, players, seed), link);
}

/** Throws when the saved match is damaged. */
export const openSaved = ({ id, link, startedAt, session, version }: SavedMatch): Opening => ({
  session: resumeSession(session, version),
  label: { id, link, startedAt },
});

/** Each child comes to the table in the hat that she has on now. */
function withHat({ progress }: Services, player: Player): Player {
  if (player.kind !== 'child') return player;
  const child = creditedChild(player) ?? GUEST;
  return { ...player, hat: wornHat({ games: gamesFinished(progress, child), fields: gardenFields(progress, child) }) };
}

export function openPlan(services: Services, bare: Plan, link: string): Opening {
  const { host, settings, preferences } = services;
  const plan = { ...bare, players: bare.players.map((player) => withHat(services, player)) };
  const children = childrenOf(plan.players);
  makeRoomFor(host.matches, { link, children, game: plan.game, lesson: plan.lesson?.id ?? null });
  if (children.length > 0) forgetGuestPlay(host.matches);
  // Afterwards the home screen belongs to someone who has just played.
  const [first] = children;
  if (first && !children.includes(preferences.current.peek().lastChild ?? '')) preferences.change({ lastChild: first });
  const isWanted = settings.prompts
    ? settings.prompts === 'on'
    : plan.lesson !== null || preferences.current.peek().prompts;
  // Tasks with no game are nothing but prompts.
  const prompts = isWanted || plan.segments.every(({ tasks }) => tasks);
  return { session: startSession(plan, { prompts }), label: { id: newSessionId(), link, startedAt: epochSeconds() } };
}

/** Each child is offered a game's tutorial once. A link with a seed asks for one exact match, and gets just that. */
function offerTutorial({ settings, preferences }: Services, game: string, players: readonly Player[]): boolean {
  const { met } = preferences.current.peek();
  const topics = players.filter(isPerson).map((player) => `${creditedChild(player) ?? GUEST}/${game}`);
  const fresh = topics.filter((topic) => !met.includes(topic));
  const isOffered = settings.tutorial ? settings.tutorial === 'on' : settings.seed === undefined && fresh.length > 0;
  if (isOffered) preferences.change({ met: [...new Set([...met, ...fresh])] });
  return isOffered && topics.length > 0;
}
