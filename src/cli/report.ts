import { once } from 'node:events';
import { unique } from '../core/lists';
import { MAX_BACKUP_BYTES, readBackup } from '../files/backup-file';
import { csvText } from '../files/csv';
import { everyLesson } from '../files/own-lessons';
import { inLanguage, loadWords } from '../i18n/index';
import type { Backup } from '../progress/backup';
import { inOrder } from '../progress/history';
import { VISIT } from '../progress/kinds/visit';
import type { Member } from '../progress/members';
import { applyMerge, planMerge } from '../progress/merge';
import { addressOf } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';
import { memoryStorage } from '../storage/key-value';
import { openProgress } from '../storage/open-progress';
import { readInput } from './files';
import { readArguments } from './options';
import { refusal } from './usage-error';

/** The same in every language, since a school's scripts will name them. */
const HEADING = [
  ...['child', 'name', 'picture', 'group', 'status', 'time', 'sitting', 'index', 'game', 'lesson', 'title'],
  ...['skill', 'level', 'kind', 'numbers', 'expected', 'given', 'outcome', 'slips', 'detail'],
];

export async function report(args: readonly string[]): Promise<void> {
  const { files } = readArguments(args, { files: Infinity });
  if (files.length === 0) throw refusal('report.needsFile');
  await loadWords('backups');
  const backups: Backup[] = [];
  for (const file of files) {
    const reading = readBackup(await readInput(file, MAX_BACKUP_BYTES / 1e6));
    if (!reading.ok) throw refusal('report.badBackup', { file }, [reading.problem]);
    backups.push(reading.backup);
  }
  const store = openProgress(memoryStorage());
  await applyMerge(store, planMerge(store, backups));

  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  for (const text of answersCsv(store)) if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

const statusOf = ({ deleted, archived }: Member) => (deleted ? 'deleted' : archived ? 'archived' : 'active');

/** A comma or a space would make Excel read two numbers as one. */
const listed = (items: readonly (number | string)[]) => (items.length === 1 ? (items[0] ?? '') : items.join(' | '));

/** The heading, then each child's rows. */
export function* answersCsv(store: ProgressStore): Generator<string> {
  const titles = new Map(everyLesson(store).map(({ id, title }) => [id, inLanguage(title)]));
  const members = new Map(store.members().flatMap((member) => member.ids.map((id) => [id, member])));
  const players = store.records.keys(VISIT.kind).map((key) => addressOf(key).child);
  yield csvText([HEADING], ',');
  for (const id of unique([...store.members().map(({ id }) => id), ...players.filter((id) => !members.has(id))])) {
    const child = members.get(id);
    const who = child ? [id, child.name, child.avatar, child.group, statusOf(child)] : [id, '', '', '', ''];
    const { attempts, unknown, visits } = store.history(id);
    const sessions = new Map(visits.map((visit) => [visit.session, visit]));
    const rows = [...attempts, ...unknown].sort(inOrder).map((attempt) => {
      const { at, session, index, skill, level, kind, numbers, expected, given, outcome, slips, detail } = attempt;
      const visit = sessions.get(session);
      const lesson = visit?.lesson ?? '';
      return [
        ...who,
        ...[new Date(at * 1000).toISOString().replace('.000', ''), session, index],
        ...[visit?.game ?? '', lesson, titles.get(lesson) ?? '', skill, level, kind],
        // Release 0.1 could move an answer's details out to a file.
        ...[listed(numbers), kind === '' ? '' : expected, listed(given), outcome, listed(slips)],
        detail ? JSON.stringify(detail) : '',
      ];
    });
    // Only the heading begins with the byte-order mark.
    if (rows.length > 0) yield csvText(rows, ',').slice(1);
  }
}
