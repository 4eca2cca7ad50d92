// Lets `npm start` and `npm test` work alone in a fresh clone, and after a pull that adds a package.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const locked = existsSync('package-lock.json') ? read('package-lock.json').packages : null;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  if (!existsSync(`${folder}/package.json`)) return false;
  return !locked || read(`${folder}/package.json`).version === locked[folder]?.version;
}

const { dependencies, devDependencies } = read('package.json');

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // The flags undo what an outer `npm install --global` or `--omit=dev` hands down. Our own `prepare` must not run again.
  const flags = '--include=dev --global=false --prefix=. --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(`npm ${locked ? 'ci' : 'install'} ${flags}`, { stdio: 'inherit', shell: true });
  process.exitCode = status ?? 1;
}
