import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { sample } from '../support/sample';
import { serving } from './support/hosts';
import { linkTo, settle } from './support/play';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist', 'test-results', 'playwright-report'];

/** As in a new terminal: an outer `npm test` hands its own folder down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);
const run = (line, cwd) => execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'a tarball from npm pack'(clone) {
    run('npm pack', clone);
    return join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL'(clone) {
    run('git init && git add . && git -c user.name=Test -c user.email=test@example.org commit -m Test', clone);
    return `git+${pathToFileURL(clone)}`;
  },
};

test.skip(!process.env.TEST_ALL, 'These install from the registry, so they run only with TEST_ALL=1.');

// npm packs a git URL on its way, so that one stands for both.
for (const [name, sourceFrom] of sample(Object.entries(SOURCES), 1)) {
  test(`installed from ${name}, the package serves the site, keeps a class, packs a lesson and exports embed`, async ({
    page,
  }) => {
    test.slow();
    const folder = mkdtempSync(join(tmpdir(), 'caps-and-cauldrons-'));
    const [clone, project] = ['clone', 'project'].map((each) => join(folder, each));
    try {
      for (const entry of readdirSync('.').filter((each) => !NOT_IN_A_CLONE.includes(each)))
        cpSync(entry, join(clone, entry), { recursive: true });
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      run(`npm install --no-audit --no-fund "${sourceFrom(clone)}"`, project);
      expect(
        JSON.parse(run('npx --no -- caps-and-cauldrons class add Owls --data classes --json', project)),
      ).toHaveProperty('tablet');

      run('npx --no caps-and-cauldrons pack --lesson race-count-on --format scorm12 --out lesson.zip', project);
      expect(existsSync(join(project, 'lesson.zip'))).toBe(true);
      expect(
        run(`node -e "import('caps-and-cauldrons').then(({ embed }) => console.log(typeof embed))"`, project),
      ).toBe('function\n');
      const bin = realpathSync(join(project, 'node_modules/.bin/caps-and-cauldrons'));
      await serving(bin, ['--class', '--data', join(project, 'classes'), '--port', '0'], async (address) => {
        expect((await fetch(`${address}healthz`)).status).toBe(200);
        await page.goto(address + linkTo({ game: 'caps-race' }));
        await settle(page);
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
