import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { ACTIVITY_IDS, activityTraits, type ActivityId } from '../activities/menu';
import { loadActivities } from '../activities/registry';
import { withDefaults, type Lesson } from '../course/lesson';
import { inEveryLanguage, LANGUAGES, t } from '../i18n/index';
import { LESSONS } from '../files/shipped-lessons';
import type { Encoding } from '../files/text';
import { KIT_PATH, kitFromScript } from '../packaging/kit';
import { linesOf } from '../packaging/lesson-lines';
import { FORMATS, makePackage, USUAL_UPLOAD_LIMIT } from '../packaging/package';
import { encodingNamed, lessonIn, readInput } from './files';
import { readArguments } from './options';
import { codeOf, refusal } from './usage-error';

const WHOLE_COURSE = 'all';

export async function pack(args: readonly string[], site: string): Promise<void> {
  const { options } = readArguments(args, {
    valued: ['lesson', 'activity', 'format', 'lang', 'out', 'encoding'],
    flags: ['no-scores'],
  });

  function required(option: string): string {
    const value = options[option];
    if (!value) throw refusal(`pack.needs.${option}`, { formats: FORMATS.join(', ') });
    return value;
  }

  const activity = options.activity === undefined ? null : oneOf('activity', options.activity, ACTIVITY_IDS);
  if (activity && options.lesson !== undefined) throw refusal('pack.lessonOrActivity');
  const source = activity ?? required('lesson');
  const format = oneOf('format', required('format'), FORMATS);
  const language = options.lang === undefined ? null : oneOf('lang', options.lang, Object.keys(LANGUAGES));
  const out = required('out');
  if (resolve(out) === resolve(source)) throw refusal('pack.overwritesLesson', { file: out });
  const order = {
    format,
    language,
    lesson: activity ? await lessonOfActivity(activity) : await lessonFrom(source, encodingNamed(options.encoding)),
    scores: options['no-scores'] === undefined,
  };

  await loadActivities();
  const bytes = makePackage(kitFromScript(await readFile(join(site, KIT_PATH), 'utf8')), order, linesOf);
  try {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, bytes);
  } catch (error) {
    throw refusal('pack.cannotWrite', { file: out, code: codeOf(error) });
  }
  console.log(t('cli:pack.done', { file: out, size: Math.round(bytes.length / 1024) }));
  if (format !== 'html' && bytes.length > USUAL_UPLOAD_LIMIT) console.log(t('share:package.overLimit'));
  if (format !== 'html' && !order.scores) console.log(t('share:package.noScores'));
}

function oneOf<T extends string>(option: string, given: string, allowed: readonly T[]): T {
  const value = allowed.find((candidate) => candidate === given);
  if (!value) throw refusal('pack.notAllowed', { option, given, allowed: allowed.join(', ') });
  return value;
}

/** A lesson of the activity alone, at the level of whoever opens it. */
async function lessonOfActivity(id: ActivityId): Promise<Lesson> {
  const title = await inEveryLanguage(`app:say.game.${id}`);
  return withDefaults({ version: 2, id, game: activityTraits(id).game, title, activity: { id }, activityOnly: true });
}

async function lessonFrom(source: string, encoding: Encoding | undefined): Promise<Lesson | null> {
  if (source === WHOLE_COURSE) return null;
  const shipped = LESSONS.find(({ id }) => id === source);
  if (shipped) return shipped;
  if (existsSync(source)) return lessonIn(source, await readInput(source), encoding);
  throw refusal('pack.noLesson', { given: source, ids: LESSONS.map(({ id }) => id).join(', ') });
}
