import { range } from '../../src/core/lists';
import { play } from '../../src/core/match';
import { chance, pick, seededRng } from '../../src/core/rng';
import type { Lesson } from '../../src/course/lesson';
import { GAMES } from '../../src/games/catalogue';
import { estimatesAt } from '../../src/learning/estimates';
import { bySkill } from '../../src/learning/skills';
import { lessonPlan } from '../../src/session/lesson-plan';
import { openingMatch } from '../../src/session/plan';
import { child } from './players';
import { share } from './report';

const DUEL_STREAM = 200;
const RANDOM_CALLS = 0.2;

/** The share of a lesson's matches that a keen bot wins outright against random moves, from each seat in turn. */
export function keenWinsIn(lesson: Lesson, runs: number): number {
  const { rules, bot } = GAMES[lesson.game];
  const guest = child(estimatesAt(bySkill(() => lesson.level)));
  return share(range(1, runs), (seed) => {
    const rng = seededRng(seed, DUEL_STREAM);
    const keen = seed % 2;
    const plan = lessonPlan(lesson, [guest, guest], seed);
    const matches = plan.segments.flatMap(({ purpose, isSpare }, index) =>
      purpose === 'match' && !isSpare ? index : [],
    );
    let match = openingMatch(plan, pick(matches, rng));
    for (;;) {
      const { state } = match;
      const pending = rules.pending(state);
      if (pending.kind === 'over') return pending.winners.length === 1 && pending.winners[0] === keen;
      if (pending.kind === 'call') {
        const calls = (seat: number) =>
          seat === keen ? bot.calls?.(rules.view(state, seat), 'keen', rng) : chance(RANDOM_CALLS, rng);
        const seat = pending.callers.find(calls);
        match = play(rules, match, seat === undefined ? pending.lapse : { seat, action: pending.call });
        continue;
      }
      const { seat } = pending;
      const actions = rules.actions(state, seat);
      const action = seat === keen ? bot.choose(rules.view(state, seat), actions, 'keen', rng) : pick(actions, rng);
      match = play(rules, match, { seat, action });
    }
  });
}
