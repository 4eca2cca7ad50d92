import { t } from '../platform/i18n';
import { lessonIn, readInput } from './files';
import { readArguments } from './options';
import { refusal } from './usage-error';

export async function check(args: readonly string[]): Promise<void> {
  const [file] = readArguments(args, { files: 1 }).files;
  if (file === undefined) throw refusal('check.needsFile');
  const { id, game, level } = lessonIn(file, await readInput(file));
  console.log(t('cli:check.lesson', { file, id, game, level }));
}
