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
 * "make ten" keeps its ten. Where that is too hard yet, one of the `others` that asks it more simply takes its place,
 * or else one of the same skill, as heaps stand in for numerals. A level that an adult has pinned is not stretched.
 */
export function easierForm(
  form: string,
  lessonLevel: Level,
  own: Level,
  others: readonly string[],
  isPinned: boolean,
): FittedForm {
  const traits = formTraits(form);
  const idea = standardsOf(traits, levelIn(traits, lessonLevel));
  const highest = own + (isPinned ? 0 : MOST_STRETCH);
  const inReach = [form, ...others.filter((other) => formTraits(other).skill === traits.skill)].flatMap((each) =>
    LEVELS.filter((level) => own <= level && level <= highest && suits(formTraits(each), level)).map((level) => ({
      form: each,
      level,
    })),
  );
  const asksTheSame = (task: FittedForm) =>
    standardsOf(formTraits(task.form), task.level).some((standard) => idea.includes(standard));
  return (
    inReach.find(asksTheSame) ?? inReach.find(({ level }) => level === own) ?? { form, level: levelIn(traits, own) }
  );
}
