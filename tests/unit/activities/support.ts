import { FORMS } from '../../../src/activities/menu';
import { drawTask, problemOf, promptsOfTask } from '../../../src/activities/task';
import { range } from '../../../src/core/lists';
import { seededRng } from '../../../src/core/rng';
import { answerTypeOf } from '../../../src/learning/answers';
import { beginPrompt, isAnswered, respond, rightAnswers } from '../../../src/learning/ladder';

export const AT_EACH_LEVEL = FORMS.flatMap((traits) =>
  range(traits.level, traits.upTo).map((level) => ({ ...traits, level })),
);

export function posed(form, level, seed, numbers) {
  const rng = seededRng(seed);
  const task = numbers ? { form, level, numbers } : drawTask(form, level, [], rng);
  const problem = problemOf(task, rng);
  const prompts = promptsOfTask(task, problem, seed);
  return { task, problem, prompts, state: beginPrompt(prompts.at(-1)) };
}

/** Taps the way to `goal`, and hands it in. */
export function give(start, goal) {
  const { input } = start.prompt.questions[start.question];
  const answered = start.given[start.question].length;
  let state = start;
  for (let taps = 0; state.given[start.question].length === answered; taps++) {
    const next = respond(state, answerTypeOf(input).towards(input, state.entry, goal));
    if (next === state || taps > 60) throw new Error(`${start.prompt.kind} ${start.prompt.numbers}: no way to ${goal}`);
    state = next;
  }
  return state;
}

export function solve(start) {
  let state = start;
  while (!isAnswered(state)) state = give(state, rightAnswers(state, state.question)[0]);
  return state;
}
