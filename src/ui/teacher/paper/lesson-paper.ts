import { at, sum } from '../../../core/lists';
import type { Lesson } from '../../../course/lesson';
import { skillsTaught } from '../../../course/skills-taught';
import { isInCourse } from '../../../files/course-index';
import { traitsOf } from '../../../games/menu';
import { i18n, inLanguage, language, t } from '../../../i18n/index';
import { withinSpan } from '../../../learning/skill-summary';
import type { Skill } from '../../../learning/skills';
import { cellsOf, type Block, type Paper } from '../../../paper/paper';
import { screenMinutes } from '../../../planning/age-groups';
import { standardsIn } from '../../kit/standards';

const STEPS = ['opening', 'together', 'movement', 'things', 'game', 'reflection'] as const;
const TASKS = ['teach', 'develop', 'nurture'] as const;
type Part = Exclude<(typeof STEPS)[number], 'game'> | (typeof TASKS)[number] | 'equipment';

/** In the order of `STEPS`: 20 minutes in all at four, 25 at five, and 30 from six. */
function minutesOfSteps(age: number): number[] {
  const [opening, things, game, reflection] = age <= 4 ? [2, 5, 4, 2] : age === 5 ? [3, 7, 5, 3] : [3, 8, 7, 3];
  return [opening, screenMinutes(age), 2, things, game, reflection];
}

const mainSkill = (lesson: Lesson): Skill => lesson.skills[0] ?? skillsTaught(lesson)[0] ?? 'count';

/** In Russian a section of ФЭМП and its topic; in English the topic and the standards. */
export function topicOf(lesson: Lesson): string {
  const topic = t(`reports:skills.${mainSkill(lesson)}.name`);
  const standards = standardsIn(lesson.curriculum);
  return t('paper:topic', { topic }) + (standards && ` (${standards})`);
}

const known = (key: string): string => (i18n.exists(key, { lng: language.value }) ? t(key) : '');

/** A shipped lesson has words of its own. A teacher's is given a draft from its skill, for her to edit. */
function wordsOf(lesson: Lesson, part: Part): string {
  const skill = `reports:skills.${mainSkill(lesson)}`;
  const values = { title: inLanguage(lesson.title), about: t(`${skill}.about`).toLowerCase(), idea: t(`${skill}.try`) };
  return (isInCourse(lesson) && known(`lesson-plans:${lesson.id}.${part}`)) || t(`paper:draft.${part}`, values);
}

/** Her own words for a step, with what she and the children do around them. */
function stepText(lesson: Lesson, step: (typeof STEPS)[number]): string {
  const { game, activity } = lesson;
  const values = {
    words: step === 'game' ? t(`print:plan.step.${game}`) : wordsOf(lesson, step),
    game: t(`app:say.game.${game}`),
    shown: t(`app:say.game.${activity?.id ?? game}`),
  };
  return t(`paper:frame.${step}`, values);
}

export function lessonPaper(lesson: Lesson, age: number): Paper {
  const minutes = minutesOfSteps(age);
  const skill = mainSkill(lesson);
  const labelled = (name: string, text: string): Block[] =>
    text ? [{ type: 'text', label: t(`paper:lesson.${name}`), text }] : [];
  return {
    title: t('paper:lesson.title', { title: inLanguage(lesson.title) }),
    about: [[t(`plan:ageGroup.${age}`), topicOf(lesson), t('paper:minutes', { count: sum(minutes) })].join(' · ')],
    blocks: [
      ...labelled('goal', inLanguage(lesson.goal)),
      ...labelled('unit', isInCourse(lesson) && lesson.unit ? t(`course:idea.${lesson.unit}`) : ''),
      { type: 'heading', text: t('paper:lesson.tasks') },
      ...TASKS.flatMap((task) => labelled(task, wordsOf(lesson, task))),
      { type: 'heading', text: t('paper:lesson.equipment') },
      { type: 'text', text: `${wordsOf(lesson, 'equipment')} ${t(`paper:equipment.${traitsOf(lesson.game).advice}`)}` },
      { type: 'heading', text: t('paper:lesson.course') },
      {
        type: 'table',
        widths: [21, 7, 72],
        head: [cellsOf(t('paper:lesson.step'), t('paper:lesson.minutes'), t('paper:lesson.content'))],
        rows: STEPS.map((step, place) => [
          { text: t(`paper:steps.${step}`), isStrong: true },
          ...cellsOf(String(at(minutes, place)), stepText(lesson, step)),
        ]),
      },
      ...labelled('say', inLanguage(lesson.adultSays)),
      ...labelled('watch', known(`print:plan.look.${traitsOf(lesson.game).advice}.${skill}`)),
      // A shipped lesson's work with real things has its own easier form.
      ...labelled('ifHard', isInCourse(lesson) ? '' : t(`reports:skills.${skill}.try`)),
      ...labelled('outcome', t(`mastery:can.${skill}.${withinSpan(skill, lesson.level)}`)),
      ...labelled('followUp', inLanguage(lesson.followUp)),
    ],
  };
}
