import { effect, untracked } from '@preact/signals';
import { at, sum } from '../../core/lists';
import { phrase } from '../../i18n/index';
import type { Display } from '../../learning/display';
import { slipsIn } from '../../learning/help';
import { isAnswered } from '../../learning/ladder';
import { childrenOf } from '../../session/players';
import type { Quiz } from '../../session/state';
import type { View } from '../../session/view';
import type { Playing, Trouble } from '../../sync/protocol';
import { playerName } from '../../ui/kit/names';
import type { Navigation } from '../navigation';

/** The latest question of a prompt that she has got wrong, with all her wrong answers to the prompt counted. */
function troubleIn({ seat, state }: Quiz, view: View): Trouble | null {
  const wrong = state.given.map((answers, place) => (place < state.question ? answers.slice(0, -1) : answers));
  const place = wrong.map(({ length }) => length > 0).lastIndexOf(true);
  if (place < 0 || state.isExample) return null;
  const [question, answers] = [at(state.prompt.questions, place), at(wrong, place)];
  const { ask, shown } = question;
  const words = ({ say }: Display) => phrase(say, (other) => playerName(at(view.players, other)));
  return {
    child: at(view.players, seat).person?.child ?? null,
    question: [words(ask), ...(ask.equation ?? [])].join(' '),
    fact: shown.equation?.join(' ') ?? words(shown),
    // A picture's number, or a set, would mean nothing to a reader.
    given: ['pick', 'walk'].includes(question.input.kind) ? answers.map(String) : [],
    slips: slipsIn(question, answers[0]).map(({ slip }) => slip),
    misses: sum(wrong.map(({ length }) => length)),
  };
}

/** Calls back whenever the screen changes. A child's trouble lasts until she next answers rightly at once. */
export function watchPlay({ route }: Navigation, onChange: (playing: Playing | null) => void): void {
  effect(() => {
    const shown = route.value;
    if (shown.screen !== 'play') {
      untracked(() => onChange((shown.screen === 'class' && shown.playing) || null));
      return undefined;
    }
    const { controller } = shown;
    /** By seat: what her finished prompts have left, and the latest of them. */
    const past = new Map<number, { trouble: Trouble | null; prompt: unknown }>();

    return controller.view.subscribe((view) => {
      const { quiz, plan } = controller.state();
      const before = quiz ? past.get(quiz.seat) : undefined;
      const isCounted = before !== undefined && before.prompt === quiz?.state.prompt;
      const fresh = quiz && !isCounted ? troubleIn(quiz, view) : null;
      const open = fresh && { ...fresh, misses: fresh.misses + (before?.trouble?.misses ?? 0) };
      if (quiz && !isCounted && quiz.state.given.length > 0 && isAnswered(quiz.state))
        past.set(quiz.seat, { trouble: open, prompt: quiz.state.prompt });
      const trouble = open ?? [...past.values()].find((one) => one.trouble)?.trouble ?? null;
      const playing = { children: childrenOf(plan.players), game: view.game, lesson: view.lesson?.id ?? null, trouble };
      onChange(view.result ? null : playing);
    });
  });
}
