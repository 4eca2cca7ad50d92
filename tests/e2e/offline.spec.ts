import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { countClips, expectBoard, expectVoice, FOLDER, pack, pageOf, test } from './support/hosts';
import { expectScreen, GAMES, linkTo, onward, playToPrompt, playToResult } from './support/play';
import { expect } from './support/watched';

test.beforeEach(({ context }) => context.addInitScript(countClips));

test('the single file plays from a disk, with its voice and no request, and resumes', async ({ page }) => {
  const file = pathToFileURL(pack('race-count-on', 'html', '--lang', 'ru')).href;
  const requests = [];
  page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url().split('?')[0]));
  await page.goto(file + linkTo({ lang: undefined, sound: undefined, rounds: 2 }));
  await expectBoard(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await onward(page, 'start').click();
  await expectVoice(page);
  await playToPrompt(page);
  const prompt = await page.locator('[data-prompt] .caption').textContent();
  await page.reload();
  await expect(page.locator('[data-prompt] .caption')).toHaveText(prompt);
  await playToResult(page);
  expect(requests).toEqual([file, file]);
});

test('the built site opens from a disk too', async ({ page, faults }) => {
  await page.goto(pathToFileURL('dist/site/index.html').href + linkTo({ game: 'caps-chase', sound: 'on' }));
  await expectBoard(page);
  await onward(page, 'roll').click();
  await expectVoice(page);
  faults.splice(0, Infinity, ...faults.filter((fault) => !/CORS policy|net::ERR_FAILED/.test(fault)));
});

test('on plain http, in a sub-folder, the site plays and speaks', async ({ page, hostSite }) => {
  const { site, requests } = await hostSite({}, 'school.test');
  await page.goto(site + linkTo({ sound: 'on' }));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await onward(page, 'game').first().click();
  await playToPrompt(page);
  await expectVoice(page);
  expect(requests.filter((path) => !path.startsWith(FOLDER))).toEqual([]);
});

test.describe('the installed site', () => {
  test.use({ serviceWorkers: 'allow' });

  const built = (name) => readFileSync(`dist/site/${name}`, 'utf8');
  /** The built worker, storing only some of the site: that spares a test a thousand requests. */
  const workerFor = (choose) =>
    built('sw.js').replace(/(?<=SITE_FILES = ).*(?=;)/, (list) => JSON.stringify(choose(JSON.parse(list))));
  const withoutVoice = (files) => files.filter(({ url }) => !url.startsWith('voice/'));
  const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  async function fetchNewVersion(page) {
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
  }

  test('is stored in the end, though a download fails on the way', async ({ page, hostSite, faults }) => {
    const host = await hostSite({ [`${FOLDER}sw.js`]: workerFor(() => [{ url: 'late.txt', revision: '1' }]) });
    await page.goto(host.site);
    await expect.poll(() => host.requests).toContain(`${FOLDER}late.txt`);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
    host.files[`${FOLDER}late.txt`] = 'here';
    await isControlled(page);
    faults.splice(0, Infinity, ...faults.filter((fault) => !/404/.test(fault)));
  });

  test('is not downloaded while play holds it back, and then is', async ({ page, hostSite }) => {
    const host = await hostSite({ [`${FOLDER}empty.html`]: pageOf(''), [`${FOLDER}sw.js`]: workerFor(withoutVoice) });
    await page.goto(`${host.site}empty.html`);
    await page.evaluate(async () => {
      window.worker = (await navigator.serviceWorker.register('sw.js')).installing;
      window.worker.postMessage({ holdUntil: Infinity });
    });
    let begun;
    await expect.poll(() => begun === (begun = host.requests.length), { intervals: [500] }).toBe(true);
    expect(host.requests).not.toContain(`${FOLDER}index.html`);
    await page.evaluate(() => window.worker.postMessage({ holdUntil: 0 }));
    await isControlled(page);
    expect(host.requests).toContain(`${FOLDER}index.html`);
  });

  test('of version 1 updates itself, and leaves no old copy behind', async ({ page, hostSite }) => {
    const first = (name) => [FOLDER + name, readFileSync(`tests/fixtures/site-v1/${name}`)];
    const host = await hostSite(Object.fromEntries(['index.html', 'sw.js'].map(first)));
    await page.goto(host.site);
    await isControlled(page);
    delete host.files[`${FOLDER}index.html`];
    host.files[`${FOLDER}sw.js`] = workerFor(withoutVoice);
    await fetchNewVersion(page);
    host.isDown = true;
    await page.reload();
    await expectScreen(page, 'home');
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('workbox')]);
  });

  test('plays with no network after one visit, and takes a new version only at home', async ({ page, hostSite }) => {
    const host = await hostSite();
    await page.goto(host.site);
    await isControlled(page);
    const cdp = await page.context().newCDPSession(page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await test.step('with no network', async () => {
      host.isDown = true;
      for (const [index, game] of GAMES.entries()) {
        await page.goto(host.site + linkTo({ game, rounds: 2, sound: 'on', lang: index % 2 ? 'en' : 'ru' }));
        await expectBoard(page);
        await page.locator('[data-play]:not(:disabled)').first().click();
        await expectVoice(page);
      }
      await playToResult(page);
      const part = await page.evaluate(async () => {
        const response = await fetch('icons/192.png', { headers: { Range: 'bytes=1-3' } });
        return [response.status, await response.text()];
      });
      expect(part).toEqual([206, 'PNG']);
      host.isDown = false;
    });

    await test.step('a new version', async () => {
      const isNew = () => page.evaluate(() => document.documentElement.hasAttribute('data-new'));
      await page.goto(host.site + linkTo({ game: 'caps-race' }));
      await playToPrompt(page);
      host.files[`${FOLDER}sw.js`] = workerFor((files) =>
        withoutVoice(files).map((file) => (file.url === 'index.html' ? { ...file, revision: 'new' } : file)),
      );
      host.files[`${FOLDER}index.html`] = built('index.html').replace('<html', '$& data-new');
      await fetchNewVersion(page);

      await page.reload();
      await expect(page.locator('[data-prompt]')).toBeVisible();
      expect(await isNew()).toBe(false);

      await page.goto(host.site);
      await page.locator('html[data-new]').waitFor();
      await expectScreen(page, 'home');
      await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
    });
  });
});
