import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { newInScript, newInStyles, OLDEST } from './support/compat';
import { FOLDER, frameOf, pageOf, test } from './support/hosts';
import { expectScreen } from './support/play';
import { expect } from './support/watched';

const read = (path) => readFileSync(path, 'utf8');
/** The classic build is the same code again. */
const built = (ending) =>
  readdirSync('dist/site', { recursive: true })
    .filter((path) => path.endsWith(ending) && !path.startsWith('portable'))
    .map((path) => read(`dist/site/${path}`));

/** Each is called only after a check that it exists. */
const GUARDED = [
  'Error.captureStackTrace',
  '.moveBefore',
  '.share',
  '.replaceAll',
  '.exitFullscreen',
  '.requestFullscreen',
];
/** Socket.IO calls these only for a transport that we do not ask for. */
const UNUSED = ['WebTransport', 'TransformStream'];
/** Where one is missing, the page only looks a little plainer. */
const OPTIONAL = ['focus-visible', 'user-select', 'accent-color', 'print-color-adjust', 'page', 'size'];

test('the scripts use no syntax and call nothing newer than the oldest browsers', () => {
  expect(newInScript('a.at(-1); Object.hasOwn(a, 1); structuredClone(a); /(?<=a)/; a.flat(...at(a))')).toHaveLength(4);
  parse(read('dist/site/boot.js'), { ecmaVersion: 5 });
  for (const code of built('.js')) parse(code, { ecmaVersion: 2020, sourceType: 'module' });
  expect(
    [...new Set(built('.js').flatMap(newInScript))].filter((name) => ![...GUARDED, ...UNUSED].includes(name)),
  ).toEqual([]);
});

test('the styles need nothing newer than the oldest browsers', () => {
  expect(newInStyles('a:has(b){aspect-ratio:1;height:9dvh;color:red}')).toHaveLength(3);
  expect([...new Set(built('.css').flatMap(newInStyles))].filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});

test('the manual and the message for older browsers name the same oldest ones', () => {
  const named = (path) =>
    [...read(path).matchAll(/(Chrome|Safari|Firefox)\s(\d+(?:\.\d+)?)/g)].map(([, ...pair]) => pair);
  for (const code of readdirSync('locales')) expect(named(`locales/${code}/share.json`)).toEqual(OLDEST);
  for (const path of ['README.md', 'README.ru.md'].filter(existsSync))
    expect(OLDEST, path).toEqual(expect.arrayContaining(named(path)));
});

async function expectTrouble(page) {
  for (const words of ['The game could not start', 'Игра не запустилась'])
    await expect(page.getByText(words)).toBeVisible();
}

for (const [cause, script] of [
  ['syntax that the browser does not know', 'not JavaScript at all'],
  ['a function that the browser lacks', 'Promise.resolve().then(() => window.missing())'],
  ['scripts that do not arrive', null],
]) {
  test(`a start that fails on ${cause} shows a plain message in both languages`, async ({ page, hostSite, faults }) => {
    const [, entry] = /type="module"[^>]* src="\.\/([^"]+)"/.exec(read('dist/site/index.html'));
    const { site } = await hostSite({ [FOLDER + entry]: script, [`${FOLDER}portable/app.js`]: null });
    await page.goto(site);
    await expectTrouble(page);
    faults.length = 0;
  });
}

test('a frame in which no script may run blames its sandbox, and not the connection', async ({
  page,
  hostSite,
  faults,
}) => {
  const host = await hostSite();
  host.files['/index.html'] = pageOf(frameOf(host.site, 'sandbox=""'));
  await page.goto(host.origin);
  const said = () => page.frameLocator('iframe').locator('body').innerText();
  await expect.poll(said).toMatch(/could not start.*sandbox[^]*не запустилась.*sandbox/);
  expect(await said()).not.toMatch(/connection/);
  faults.length = 0;
});

test('the page asks to be neither translated nor darkened', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('#app')).toHaveJSProperty('translate', false);
  await expect(page.locator('meta[name=color-scheme]')).toHaveAttribute('content', 'only light');
});

for (const name of ['index.html', 'sandboxed.html']) {
  test(`the policy of ${name} refuses inline code, eval and other origins`, async ({ page, hostSite, faults }) => {
    const other = await hostSite();
    const { site } = await hostSite({ [`${FOLDER}try.js`]: 'try { eval("ran = true") } catch {}' });
    await page.goto(site + name);
    await expectScreen(page, 'home');
    await expect(page.locator('#trouble')).toBeHidden();
    await page.evaluate((origin) => {
      window.refused = new Set();
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => window.refused.add(effectiveDirective));
      const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));
      add('script', { text: 'ran = true' });
      add('script', { src: 'try.js' });
      add('style', { textContent: 'body { color: red }' });
      add('img', { src: origin });
      fetch(origin).catch(() => undefined);
    }, other.origin);
    await expect
      .poll(() => page.evaluate('[...refused].sort()'))
      .toEqual(['connect-src', 'img-src', 'script-src', 'script-src-elem', 'style-src-elem']);
    expect([await page.evaluate('window.ran'), other.requests]).toEqual([undefined, []]);
    faults.length = 0;
  });
}
