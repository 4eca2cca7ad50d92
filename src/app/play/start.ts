import { GUEST } from '../../progress/store';
import { epochSeconds, makeRoomFor, newSittingId, type SavedMatch } from '../../storage/saved-matches';
import { startSitting } from '../../session/segments';
import { freePlayPlan, lessonPlan, rematchPlan, type Plan } from '../../session/plan';
import { childrenOf, creditedChild, isPerson, type Player } from '../../session/players';
import type { SeatChoice } from '../../session/seating';
import { playerAt, seatsOf, tallyAt, type Sitting } from '../../session/state';
import { resumeSitting } from '../../session/saved-session';
import type { Services } from '../../ui/kit/services';
import { playersFor, type PlayRequest } from '../../ui/child/play-request';
import type { SittingLabel } from './keeper';

export interface Opening {
  readonly sitting: Sitting;
  readonly label: SittingLabel;
}

const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export function openRequest(
  services: Services,
  request: PlayRequest,
  choices: readonly SeatChoice[],
  link: string,
): Opening {
  const players = playersFor(request, choices, services);
  const seed = services.settings.seed ?? randomSeed();
  if (request.kind === 'lesson') return openPlan(services, lessonPlan(request.lesson, players, seed), link);
  const tutorial = offerTutorial(services, request.game, players);
  return openPlan(services, freePlayPlan({ ...request, tutorial }, players, seed), link);
}

export function openRematch(services: Services, finished: Sitting, link: string): Opening {
  const players = seatsOf(finished).map((seat): Player => {
    const player = playerAt(finished, seat);
    const tally = tallyAt(finished, seat);
    return isPerson(player) && tally ? { ...player, estimates: tally.estimates, pinned: tally.pinned } : player;
  });
  const seed = services.settings.seed === undefined ? randomSeed() : finished.plan.seed + 1;
  return openPlan(services, rematchPlan(finished.plan, players, seed), link);
}

/** Throws when the saved match is damaged. */
export const openSaved = ({ id, link, startedAt, story }: SavedMatch): Opening => ({
  sitting: resumeSitting(story),
  label: { id, link, startedAt },
});

function openPlan({ host, settings, preferences }: Services, plan: Plan, link: string): Opening {
  const children = childrenOf(plan.players);
  makeRoomFor(host.matches, link, children);
  // Afterwards the home screen belongs to someone who has just played.
  const [first] = children;
  if (first && !children.includes(preferences.current.peek().lastChild ?? '')) preferences.change({ lastChild: first });
  const prompts = settings.prompts
    ? settings.prompts === 'on'
    : plan.lesson !== null || preferences.current.peek().prompts;
  return { sitting: startSitting(plan, prompts), label: { id: newSittingId(), link, startedAt: epochSeconds() } };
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
