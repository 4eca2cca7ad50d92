import { formTraits, levelIn, standardsOf, suits } from '../activities/menu';
import { LEVELS, type Level } from '../learning/skills';

export interface FittedForm {
  readonly form: string;
  readonly level: Level;
}

/** A child who is one level short can still work a task with its hints; one who is further off cannot. */
const MOST_STRETCH = 1;

/**
 * A lesson's form for a child who is below the lesson. It goes as low as it can while it still asks the same thing, so
 * "make ten" keeps its ten. Where that is too hard yet, one of the `others` that asks it more simply takes its place.
 */
export function easierForm(form: string, lessonLevel: Level, own: Level, others: readonly string[]): FittedForm {
  const traits = formTraits(form);
  const idea = standardsOf(traits, levelIn(traits, lessonLevel));
  const versions = [form, ...others.filter((other) => formTraits(other).skill === traits.skill)].flatMap((each) =>
    LEVELS.filter((level) => level >= own && suits(formTraits(each), level))
      .filter((level) => standardsOf(formTraits(each), level).some((standard) => idea.includes(standard)))
      .map((level) => ({ form: each, level })),
  );
  return versions.find(({ level }) => level - own <= MOST_STRETCH) ?? { form, level: levelIn(traits, own) };
}
