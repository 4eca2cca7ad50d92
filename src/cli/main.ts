import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { language, LANGUAGES, loadWords, phrase, t } from '../i18n/index';
import { check } from './check';
import { pack } from './pack';
import { report } from './report';
import { serve } from './serve';
import { refusal, UsageError } from './usage-error';

const COMMANDS = new Map([
  ['serve', serve],
  ['check', check],
  ['pack', pack],
  ['report', report],
  ['class', async (args: readonly string[]) => (await import('./class')).classCommand(args)],
]);

/** This file is built to `dist/cli`, beside the site. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

async function run(args: readonly string[]): Promise<void> {
  const [name = '', ...rest] = (args[0] ?? '-').startsWith('-') ? ['serve', ...args] : args;
  const command = COMMANDS.get(name);
  if (!command) throw refusal('unknownCommand', { command: name });
  await command(rest, SITE);
}

// Node takes its locale from LC_ALL, LC_MESSAGES and LANG, or from Windows.
const code = new Intl.DateTimeFormat().resolvedOptions().locale.replace(/-.*/, '');
if (code in LANGUAGES) language.value = code;
await loadWords('cli', 'share', 'lesson-errors');

try {
  const args = process.argv.slice(2);
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) console.log(t('cli:help'));
  else if (args.includes('--version')) console.log(version);
  else await run(args);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.problems.map((problem) => phrase(problem)).join('\n  '));
  process.exitCode = 1;
}
