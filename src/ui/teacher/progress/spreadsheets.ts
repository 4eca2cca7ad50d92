import type { LessonEntry } from '../../../course/lesson';
import { OUTCOMES } from '../../../learning/attempt';
import { curriculumCode } from '../../../progress/reports/curriculum';
import { SKILLS } from '../../../learning/skills';
import { csvText } from '../../../files/csv';
import { inLanguage, t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import { playerName } from '../../kit/names';
import { dayOf } from '../../../progress/calendar';
import { isoTime } from '../dates';
import { answersOf, taskName } from './attempt-words';

const columns = (...names: string[]) => names.map((name) => t(`reports:column.${name}`));
const WHO = ['child', 'picture', 'group'];

/** The picture tells namesakes apart. */
const who = ({ child }: ChildReport) => [playerName(child), playerName({ avatar: child.avatar }), child.group];

/** A comma or a space would make Excel read two numbers as one. */
const listed = (numbers: readonly (number | string)[]) =>
  numbers.length === 1 ? (numbers[0] ?? '') : numbers.join(' | ');

/** One row for each child. */
export function summaryCsv(reports: readonly ChildReport[]): string {
  const head = [
    ...columns(...WHO, 'sessions', 'minutes', 'lessons', 'lastPlayed', 'answers'),
    ...OUTCOMES.map((outcome) => t(`reports:outcome.${outcome}`)),
    ...SKILLS.flatMap((skill) =>
      columns('level', 'footing', 'answers', 'firstTry').map(
        (name) => `${t(`reports:skills.${skill}.name`)}: ${name.toLowerCase()}`,
      ),
    ),
    ...SKILLS.flatMap((skill) =>
      ['secureLevel', 'reviewDate'].map((name) => `${t(`reports:skills.${skill}.name`)}: ${t(`reports:csv.${name}`)}`),
    ),
  ];
  const rows = reports.map((report) => {
    const { sessions, minutes, lastPlayed, tally, skills } = report.seen;
    return [
      ...who(report),
      ...[sessions, minutes, report.completed.length, lastPlayed === null ? '' : dayOf(lastPlayed), tally.all],
      ...OUTCOMES.map((outcome) => tally[outcome]),
      ...SKILLS.map((skill) => skills[skill]).flatMap(({ level, footing, tally }) => [
        footing === 'unseen' ? '' : level,
        t(`reports:footing.${footing}`),
        tally.all,
        tally['first-try'],
      ]),
      ...report.summaries.flatMap(({ secure }) => (secure ? [secure.level, dayOf(secure.reviewAt)] : ['', ''])),
    ];
  });
  return csvText([head, ...rows], t('reports:csv.separator'));
}

/** One row for each answer. */
export function answersCsv(reports: readonly ChildReport[], lessons: readonly LessonEntry[]): string {
  const head = columns(
    ...WHO,
    'date',
    'time',
    'skill',
    'level',
    'code',
    'task',
    'numbers',
    'given',
    'right',
    'outcome',
    'lesson',
  );
  const titles = new Map<string | null, string>(lessons.map(({ id, title }) => [id, inLanguage(title)]));
  // Looking words up is slow, and a year has tens of thousands of rows but only a few dozen kinds of them.
  const wordsByKind = new Map<string, readonly [skill: string, task: string, outcome: string]>();
  const rows = reports.flatMap((report) => {
    const child = who(report);
    const played = new Map(report.history.visits.map(({ session, lesson }) => [session, titles.get(lesson) ?? lesson]));
    return report.seen.attempts.map((attempt) => {
      const { at, kind, skill, level, numbers, outcome } = attempt;
      const id = `${skill} ${outcome} ${kind}`;
      const words = wordsByKind.get(id) ?? [
        t(`reports:skills.${skill}.name`),
        taskName(attempt),
        t(`reports:outcome.${outcome}`),
      ];
      wordsByKind.set(id, words);
      const [skillName, task, howItWent] = words;
      const tried = answersOf(attempt);
      const answers = tried ? [listed(tried.given), tried.expected] : ['', ''];
      const asked = [skillName, level, curriculumCode(skill, level), task, listed(numbers)];
      return [...child, dayOf(at), isoTime(at), ...asked, ...answers, howItWent, played.get(attempt.session) ?? ''];
    });
  });
  return csvText([head, ...rows], t('reports:csv.separator'));
}
