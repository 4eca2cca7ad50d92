import { renderANSI, renderUnicodeCompact } from 'uqr';
import { t } from '../i18n/index';
import type { ClassRow } from '../server/classes';
import type { Query } from '../server/database';
import { classKeys } from '../server/links';
import { linkTo } from '../sync/links';
import { refusal } from './usage-error';

/** `--url`: where devices reach the server, when a proxy or a name stands before it. */
export function publicAddress(given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given)) throw refusal('class.badUrl', { given });
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/\/?$/, '/');
}

/** `local` is the server's address on this computer, where that is not `address`. */
export async function printLinks(query: Query, row: ClassRow, address: string, asJson: boolean, local = address) {
  const keys = await classKeys(query, row.id);
  const [teacher, tablet] = [linkTo(address, keys.teacher), linkTo(address, keys.tablet)];
  if (asJson) {
    console.log(JSON.stringify({ teacher, tablet }));
    return;
  }
  // A terminal is told its colours, since a code that is light on dark defeats some cameras.
  const code = process.stdout.isTTY ? renderANSI(tablet, { border: 2 }) : renderUnicodeCompact(tablet, { border: 2 });
  console.log(`\n${t('cli:class.tabletLink', { name: row.name })}\n${code}\n${tablet}\n`);
  console.log(`${t('cli:class.teacherLink')}\n${teacher}\n`);
  if (local !== address) console.log(`${t('cli:class.localLink')}\n${linkTo(local, keys.teacher)}\n`);
}
