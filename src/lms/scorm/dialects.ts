import type { Attempt } from '../../learning/attempt';
import type { ScormVersion } from '../package-settings';

/** Elements and their values, in the order in which they must be set. */
export type Values = readonly (readonly [element: string, value: string])[];

/** Everything that SCORM 1.2 and 2004 spell differently. */
export interface Dialect {
  readonly status: string;
  readonly exit: string;
  readonly rawScore: string;
  readonly learnerName: string;
  /** From 0 to 100. */
  score(percent: number): Values;
  time(seconds: number): Values;
  /** The elements are those under `cmi.interactions.N`. */
  interaction(attempt: Attempt): Values;
}

const twoDigits = (value: number) => String(value).padStart(2, '0');

function clock(seconds: number): readonly [hours: number, minutes: number, seconds: number] {
  const whole = Math.max(0, Math.round(seconds));
  return [Math.min(9999, Math.floor(whole / 3600)), Math.floor(whole / 60) % 60, whole % 60];
}

const scoreUnder = (element: string, percent: number): Values => [
  [`${element}.min`, '0'],
  [`${element}.max`, '100'],
  [`${element}.raw`, String(percent)],
];

/** Unique, and readable in a gradebook: `add.total.7_4.k3x9.12`. */
const interactionId = ({ skill, kind, numbers, session, index }: Attempt) =>
  [skill, kind, numbers.slice(0, 12).join('_'), session, index].join('.').replace(/[^\w.-]/g, '_');

/** Only the first try scores, so it is the one reported. */
const firstAnswer = ({ given }: Attempt, element: string): Values =>
  given.slice(0, 1).map((answer) => [element, String(answer)]);

const resultOf = ({ outcome }: Attempt, wrong: string) =>
  outcome === 'first-try' ? 'correct' : outcome === 'helped' ? 'neutral' : wrong;

/** `2026-12-25T10:00:00`, by the child's own clock: Moodle rejects a zone, and shows a time just as it was sent. */
function timestamp({ at }: Attempt): string {
  const offset = new Date(at * 1000).getTimezoneOffset() * 60;
  return new Date((at - offset) * 1000).toISOString().slice(0, 19);
}

export const DIALECTS: Readonly<Record<ScormVersion, Dialect>> = {
  '1.2': {
    status: 'cmi.core.lesson_status',
    exit: 'cmi.core.exit',
    rawScore: 'cmi.core.score.raw',
    learnerName: 'cmi.core.student_name',
    score: (percent) => scoreUnder('cmi.core.score', percent),
    time: (seconds) => [['cmi.core.session_time', clock(seconds).map(twoDigits).join(':')]],
    interaction: (attempt) => [
      ['id', interactionId(attempt)],
      ['type', 'numeric'],
      ['time', timestamp(attempt).slice(11)],
      ['correct_responses.0.pattern', String(attempt.expected)],
      ...firstAnswer(attempt, 'student_response'),
      ['result', resultOf(attempt, 'wrong')],
    ],
  },
  '2004': {
    status: 'cmi.completion_status',
    exit: 'cmi.exit',
    rawScore: 'cmi.score.raw',
    learnerName: 'cmi.learner_name',
    score: (percent) => [...scoreUnder('cmi.score', percent), ['cmi.score.scaled', String(percent / 100)]],
    time(seconds) {
      const [h, m, s] = clock(seconds);
      return [['cmi.session_time', `PT${h}H${m}M${s}S`]];
    },
    interaction: (attempt) => [
      ['id', interactionId(attempt)],
      ['type', 'numeric'],
      ['timestamp', timestamp(attempt)],
      ['correct_responses.0.pattern', `${attempt.expected}[:]${attempt.expected}`],
      ...firstAnswer(attempt, 'learner_response'),
      ['result', resultOf(attempt, 'incorrect')],
    ],
  },
};
