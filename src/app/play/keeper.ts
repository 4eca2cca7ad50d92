import { at, sum } from '../../core/lists';
import type { Attempt } from '../../learning/attempt';
import { GUEST } from '../../progress/store';
import { dropMatch, epochSeconds, newSittingId, saveMatch, storedText } from '../../storage/saved-matches';
import { winnersOf } from '../../session/segments';
import { childrenOf, creditedChild, isPerson } from '../../session/players';
import { answerCount } from '../../session/quiz';
import { fractionPlayed } from '../../session/screenplay';
import type { Sitting } from '../../session/state';
import { storyOf } from '../../session/saved-session';
import type { Services } from '../../ui/kit/services';
import { rememberSitting } from '../history';

export interface SittingLabel {
  readonly id: string;
  readonly link: string;
  readonly startedAt: number;
}

/** Returns the function that stores a sitting after each command, and then tells the host. */
export function openKeeper({ host, progress }: Services, label: SittingLabel): (sitting: Sitting) => void {
  let { id } = label;
  let written = storedText(host.matches, id);
  let reportedFraction = 0;
  let isClosed = false;
  rememberSitting(id);

  function saveVisits({ plan, tallies, seconds, isFinished }: Sitting): void {
    plan.players.forEach((player, place) => {
      if (!isPerson(player)) return;
      // A lesson is completed by working its prompts, never by winning.
      const completed = isFinished && (plan.lesson === null || (tallies[place]?.asked ?? 0) > 0);
      const visit = { session: id, at: label.startedAt, seconds: Math.round(seconds), game: plan.game, completed };
      const children = player.children.length === 0 && completed && plan.lesson ? [GUEST] : player.children;
      for (const child of children) progress.saveVisit({ ...visit, child, lesson: plan.lesson?.id ?? null });
    });
  }

  function storeAnswer({ answer, plan }: Sitting): Attempt | null {
    if (!answer) return null;
    const child = creditedChild(at(plan.players, answer.player));
    const attempt = { ...answer.result, session: id, index: answer.index, child: child ?? GUEST, at: epochSeconds() };
    if (child !== null) progress.addAttempt(attempt);
    return attempt;
  }

  return (sitting) => {
    if (isClosed) return;
    if (written !== null && storedText(host.matches, id) !== written) {
      // Another tab has played on from the same save. Under one id, its answers and ours would replace each other.
      id = newSittingId();
      rememberSitting(id);
    }

    const { plan, isFinished } = sitting;
    const fraction = fractionPlayed(sitting);
    const hasProgressed = fraction > reportedFraction;
    if (sitting.answer || hasProgressed) saveVisits(sitting);
    const attempt = storeAnswer(sitting);

    const children = childrenOf(plan.players);
    const match = { ...label, id, savedAt: Date.now() / 1000, children, game: plan.game, story: storyOf(sitting) };
    if (isFinished) dropMatch(host.matches, id);
    else written = saveMatch(host.matches, match);
    isClosed = isFinished;

    const facts = {
      sitting: id,
      game: plan.game,
      lesson: plan.lesson?.id ?? null,
      seconds: Math.round(sitting.seconds),
      answered: answerCount(sitting),
      firstTry: sum(sitting.tallies.map((tally) => tally?.firstTry ?? 0)),
    };
    if (attempt) host.report({ type: 'answer', attempt, ...facts });
    if (hasProgressed) host.report({ type: 'progress', fraction, ...facts });
    if (isFinished) host.report({ type: 'completed', winners: winnersOf(sitting), ...facts });
    reportedFraction = Math.max(reportedFraction, fraction);
  };
}
