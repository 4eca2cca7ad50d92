import type { Lesson } from '../course/lesson';
import { readLesson } from '../course/lesson-schema';
import { VERSION, type Command } from '../embed/protocol';
import { LANGUAGES, loadWords, phrase, t } from '../i18n/index';
import { COURSE, loadLesson } from '../files/course-index';
import { restoreLearner } from '../progress/learner-state';
import type { HostCommands } from './host';
import type { Recorder } from './recorder';

type Fields = Readonly<Record<string, unknown>>;

const refusal = (key: string, allowed: readonly (string | number)[] = []) =>
  new Error(t(`share:command.${key}`, { allowed: allowed.join(', ') }));

const HANDLERS: Readonly<
  Record<Command['type'], (fields: Fields, app: HostCommands, recorder: Recorder) => void | Promise<void>>
> = {
  pause: (_, app) => app.pause(),
  resume: (_, app) => app.resume(),
  setLanguage({ language }, app) {
    const codes = Object.keys(LANGUAGES);
    if (typeof language !== 'string' || !codes.includes(language)) throw refusal('language', codes);
    app.setLanguage(language);
  },
  loadLesson: async ({ lesson }, app) => app.loadLesson(await lessonFrom(lesson)),
  restoreLearner({ state }, app, { progress, learner }) {
    if (learner === null) throw refusal('noLearner');
    const levels = () => JSON.stringify(progress.estimates(learner));
    const before = levels();
    if (typeof state !== 'string' || !restoreLearner(progress, learner, state)) throw refusal('state');
    if (levels() !== before) app.takeUpLevels(learner);
  },
};

async function lessonFrom(given: unknown): Promise<Lesson> {
  if (typeof given === 'string') {
    const shipped = COURSE.find(({ id }) => id === given);
    if (!shipped)
      throw refusal(
        'lesson',
        COURSE.map(({ id }) => id),
      );
    return loadLesson(shipped);
  }
  const reading = readLesson(given);
  if (!reading.ok) throw new Error(reading.problems.map((problem) => phrase(problem)).join('\n'));
  return reading.lesson;
}

/** A bad command changes nothing, and throws an error whose message is for the host's author. */
export async function carryOut(fields: Fields, app: HostCommands, recorder: Recorder): Promise<void> {
  await loadWords('share', 'lesson-errors');
  if (fields.version !== VERSION) throw refusal('version', [VERSION]);
  const [, handle] = Object.entries(HANDLERS).find(([type]) => type === fields.type) ?? [];
  if (!handle) throw refusal('type', Object.keys(HANDLERS));
  await handle(fields, app, recorder);
}
