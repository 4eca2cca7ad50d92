import type { PromptSettings, Prompt } from '../../../learning/prompt';
import type { Scoring } from '../tokens';
import { hairWorth, type Potion } from '../score';
import { gatherTasks } from './gather';
import { hairTask } from './hair';
import { sortTasks } from './sort';
import { layTable, type Table } from './table';
import { takeAwayTasks } from './take-away';
import { asked, canBeAsked, practises, shown, type Task } from './task';
import { wholeScore } from './whole-score';

/** Every step is gone through. In a lesson she works those of its skills, and of a bot's potion only the last ones. */
export function scoringPrompts(potion: Potion, scoring: Scoring, settings: PromptSettings, seats: number): Prompt[] {
  const table = layTable(potion, scoring, settings);
  const whole = settings.levels.add === 6 && suitsWholeScore(settings) ? wholeScore(table) : null;
  const tasks = whole ? [whole] : steps(table);

  const open = tasks.filter(canBeAsked);
  const aimed = open.filter((task) => practises(task, settings));
  const hers = aimed.length > 0 ? aimed : open;
  const isBesideThePoint = settings.skills.length > 0 && aimed.length === 0;
  const chosen = settings.brisk || isBesideThePoint ? hers.slice(seats > 2 ? -1 : -2) : hers;
  return tasks.map((task) => (chosen.includes(task) ? asked(task, settings) : shown(task, settings)));
}

/** The whole score is recorded as adding, so a lesson about another skill keeps its steps. */
const suitsWholeScore = ({ skills, kinds }: PromptSettings): boolean =>
  kinds.includes('whole-score') || (skills[0] ?? 'add') === 'add';

function steps(table: Table): Task[] {
  const { potion, scoring, wrong, worth } = table;
  const opening = [...sortTasks(table), ...gatherTasks(table)];
  const hair = hairWorth(potion.hair, scoring);
  // 2 − 4 + 6 is 4, and a child cannot go below zero on the way, so the prince's hair then comes first.
  if (scoring !== 'count' && hair > 0 && wrong.length > worth) {
    return [...opening, hairTask(table, worth, false), ...takeAwayTasks(table, worth + hair)];
  }
  return [...opening, ...takeAwayTasks(table, worth), hairTask(table, Math.max(0, worth - wrong.length), true)];
}
