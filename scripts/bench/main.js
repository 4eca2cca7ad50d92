import { classServer } from './class.js';
import { TABLE_HEAD, tableRow } from './figures.js';
import { openLab } from './lab.js';
import { loading } from './loading.js';
import { memory } from './memory.js';
import { playing } from './playing.js';
import { storage } from './storage.ts';
import { tables } from './tables.js';
import { waiting } from './waiting.js';

const PARTS = { loading, playing, waiting, memory, storage, class: classServer, tables };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`The benchmark has no part "${unknown}". It has: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const lab = await openLab();
try {
  console.log(`Chromium ${lab.browser.version()}\n\n${TABLE_HEAD.join('\n')}`);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    const rows = await PARTS[name](lab);
    console.log(rows.map(tableRow).join('\n'));
    if (rows.some(({ isMet }) => !isMet)) process.exitCode = 1;
  }
} finally {
  await lab.close();
}
