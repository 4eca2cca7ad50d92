import { CLASS_LIST_WORDS, readClassList } from '../roster';
import { opensLikeLesson } from '../files/lesson-file';
import { loadWords, t } from '../i18n/index';
import { lessonIn, readInput } from './files';
import { readArguments } from './options';
import { refusal } from './usage-error';

export async function check(args: readonly string[]): Promise<void> {
  const { files, options } = readArguments(args, { files: 1, flags: ['groups'] });
  const [file] = files;
  if (file === undefined) throw refusal('check.needsFile');
  const bytes = await readInput(file);
  if (/\.json$/i.test(file) || opensLikeLesson(bytes)) {
    const { id, game, level } = lessonIn(file, bytes);
    console.log(t('cli:check.lesson', { file, id, game, level }));
  } else await printChildren(file, bytes, options.groups !== undefined);
}

/** Only the children go to standard output, so that it can be piped. */
async function printChildren(file: string, bytes: Uint8Array, withGroups: boolean): Promise<void> {
  await loadWords(CLASS_LIST_WORDS);
  const list = await readClassList(bytes);
  if (!list.ok) throw refusal('file.badList', { file }, [list.problem]);
  for (const { name, group } of list.children) console.log(withGroups ? `${name}\t${group}` : name);
  for (const text of list.skipped) console.error(t('cli:check.skipped', { text }));
}
