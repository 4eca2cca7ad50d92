import { opensLikeLesson } from '../files/lesson-file';
import type { Encoding } from '../files/text';
import { loadWords, t } from '../i18n/index';
import { CLASS_LIST_WORDS, readClassList } from '../roster';
import { encodingNamed, lessonIn, readInput } from './files';
import { readArguments } from './options';
import { refusal } from './usage-error';

export async function check(args: readonly string[]): Promise<void> {
  const { files, options } = readArguments(args, { files: 1, valued: ['encoding'], flags: ['groups'] });
  const [file] = files;
  if (file === undefined) throw refusal('check.needsFile');
  const encoding = encodingNamed(options.encoding);
  const bytes = await readInput(file);
  if (/\.json$/i.test(file) || opensLikeLesson(bytes, encoding)) {
    const { id, game, level } = lessonIn(file, bytes, encoding);
    console.log(t('cli:check.lesson', { file, id, game, level }));
  } else await printChildren(file, bytes, encoding, options.groups !== undefined);
}

/** Only the children go to standard output, so that it can be piped. */
async function printChildren(file: string, bytes: Uint8Array, encoding: Encoding | undefined, withGroups: boolean) {
  await loadWords(CLASS_LIST_WORDS);
  const list = readClassList(bytes, { encoding });
  if (!list.ok) throw refusal('file.badList', { file }, [list.problem]);
  for (const { name, group } of list.children) console.log(withGroups ? `${name}\t${group}` : name);
  for (const text of list.skipped) console.error(t('cli:check.skipped', { text }));
  for (const { title, isRead } of list.sheets) if (!isRead) console.error(t('cli:check.skippedSheet', { title }));
}
