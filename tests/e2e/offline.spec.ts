import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { countClips, expectBoard, expectVoice, FOLDER, pack, test } from './support/hosts';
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
  await onward(page, 'skip').click();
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
  /** It spares a test a thousand requests. */
  const withoutVoice = (worker) => worker.replace(/,"voice\/[^"]+"/g, '');

  test('is stored in the end, though a download fails on the way', async ({ page, hostSite, faults }) => {
    const host = await hostSite();
    host.files[`${FOLDER}sw.js`] = withoutVoice(built('sw.js')).replace('"files":[', '$&"late.txt",');
    await page.goto(host.site);
    await expect.poll(() => host.requests).toContain(`${FOLDER}late.txt`);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
    host.files[`${FOLDER}late.txt`] = 'here';
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    faults.splice(0, Infinity, ...faults.filter((fault) => !/404/.test(fault)));
  });

  test('plays with no network after one visit, and takes a new version only at home', async ({ page, hostSite }) => {
    const host = await hostSite();
    await page.goto(host.site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const cdp = await page.context().newCDPSession(page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await test.step('with no network', async () => {
      host.isDown = true;
      for (const [index, game] of GAMES.entries()) {
        await page.goto(host.site + linkTo({ game, rounds: 2, sound: 'on', lang: index % 2 ? 'en' : 'ru' }));
        await expectBoard(page);
        await page.locator('[data-play]:not(:disabled):not(.spot)').first().click();
        await expectVoice(page);
      }
      await playToResult(page);
      host.isDown = false;
    });

    await test.step('a new version', async () => {
      const isNew = () => page.evaluate(() => document.documentElement.hasAttribute('data-new'));
      await page.goto(host.site + linkTo({ game: 'caps-race' }));
      await playToPrompt(page);
      host.files[`${FOLDER}sw.js`] = withoutVoice(built('sw.js')).replace('"version":"', '$&new');
      host.files[`${FOLDER}index.html`] = built('index.html').replace('<html', '$& data-new');
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect
        .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
        .toBe(true);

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
