import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { gradebook } from '../support/strict-lms.js';
import { button, countClips, expectVoice, frameOf, pack, pageOf, test } from './support/hosts';
import { expectScreen, linkTo, onward, ONWARD, playToResult, settle } from './support/play';
import { expect } from './support/watched';

const FORMATS = { 1.2: 'scorm12', 2004: 'scorm2004' };
const LESSON = 'race-sums';

/** Unpacks a zip as an LMS does, and returns a function that launches it in a browser that has seen nothing yet. */
async function upload({ page, hostSite }, version, zip) {
  const files = unzipSync(readFileSync(zip));
  const [, start] = /<resource [^>]*href="([^"]+)"/.exec(Buffer.from(files['imsmanifest.xml']).toString());
  const lms = await hostSite(
    {
      ...Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`/content/${path}`, bytes])),
      '/runtime.js': readFileSync('node_modules/scorm-again/dist/esm/scorm-again.js'),
      '/strict-lms.js': readFileSync('tests/support/strict-lms.js'),
      '/index.html': pageOf(''),
    },
    'lms.test',
  );

  return async function launch(stored = {}, settings = {}) {
    await page.goto(lms.origin);
    await page.evaluate(
      async ({ version, stored, html }) => {
        const [runtime, { strictLms }] = await Promise.all(
          ['/runtime.js', '/strict-lms.js'].map((path) => import(path)),
        );
        const { record, globals } = strictLms(runtime, version, stored, { isOnline: () => navigator.onLine });
        Object.assign(window, { record }, globals);
        document.body.innerHTML = html;
      },
      { version, stored, html: frameOf(`/content/${start}${linkTo({ lang: undefined, ...settings })}`) },
    );
    const frame = page.frameLocator('iframe');
    await frame.locator('body[data-screen]').waitFor();

    /** Goes back to the course's page, and returns what the LMS has kept. */
    async function leave() {
      await page.locator('iframe').evaluate((element) => (element.src = 'about:blank'));
      await page.waitForFunction('record.finishes > 0');
      expect(await page.evaluate('[record.faults, record.finishes]')).toEqual([[], 1]);
      // Nothing is left in the browser, so the next launch is as on another computer.
      expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
      const kept = await page.evaluate('record.stored');
      return { kept, ...gradebook(version, kept) };
    }
    return { frame, leave };
  };
}

/** Plays to the result, or until she has given that many answers. A careful child gets every written sum right. */
const play = (frame, { isCareful, answers = Infinity }) =>
  frame.locator('body').evaluate(
    async (body, { isCareful, answers, ONWARD }) => {
      const isAsked = () => document.querySelector('[data-prompt]') !== null;
      for (let [presses, answered, wasAsked] = [0, 0, false]; body.dataset.screen !== 'result'; presses++) {
        answered += Number(wasAsked && !isAsked());
        if (answered === answers) return;
        wasAsked = isAsked();
        const [, a, b] = /(\d+) \+ (\d+) = \?/.exec(body.innerText) ?? [];
        const buttons = [...document.querySelectorAll(ONWARD)];
        const fitting = buttons.filter(({ textContent }) => (textContent === String(+a + +b)) === isCareful);
        // Taken in turn, a heap's buttons would put one in and take it out for ever.
        const luck = Math.floor(Math.abs(Math.sin(presses)) * 1e6);
        (fitting[luck % fitting.length] ?? buttons[luck % buttons.length])?.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    },
    { isCareful, answers, ONWARD },
  );

const shareOf = (results) => Math.round((100 * results.filter((each) => each === 'correct').length) / results.length);

for (const version of Object.keys(FORMATS)) {
  test(`SCORM ${version}: a bare visit, leaving halfway, resuming elsewhere and a worse replay`, async ({
    page,
    hostSite,
  }) => {
    const launch = await upload({ page, hostSite }, version, pack(LESSON, FORMATS[version], '--lang', 'ru'));

    let visit = await launch();
    await expectScreen(visit.frame, 'play');
    await expect(visit.frame.locator('html')).toHaveAttribute('lang', 'ru');
    const bare = await visit.leave();
    expect(bare).toMatchObject({ status: 'incomplete', score: undefined, results: [] });

    visit = await launch(bare.kept);
    await play(visit.frame, { isCareful: true, answers: 3 });
    await expect.poll(async () => gradebook(version, await page.evaluate('record.stored')).results).toHaveLength(3);
    const table = await visit.frame.locator('.board').textContent();
    const halfway = await visit.leave();
    expect(halfway).toMatchObject({ status: 'incomplete', score: undefined, results: { length: 3 } });

    visit = await launch(halfway.kept);
    await expect(visit.frame.locator('.board')).toHaveText(table);
    await play(visit.frame, { isCareful: true });
    await expect(visit.frame.locator('main')).toContainText('Аня');
    await expect(button(visit.frame, 'На главную')).toHaveCount(0);
    const first = await visit.leave();
    expect(first).toMatchObject({ status: 'completed', score: String(shareOf(first.results)) });

    visit = await launch(first.kept);
    await play(visit.frame, { isCareful: false });
    const replay = await visit.leave();
    expect(shareOf(replay.results.slice(first.results.length))).toBeLessThan(Number(first.score));
    expect(replay).toMatchObject({ status: 'completed', score: first.score });
  });
}

test('SCORM 1.2: a lesson that is finished offline arrives when the line is back', async ({
  page,
  hostSite,
  context,
  faults,
}) => {
  const launch = await upload({ page, hostSite }, '1.2', pack(LESSON, 'scorm12', '--lang', 'en'));
  const { frame, leave } = await launch({}, { rounds: 3 });
  await settle(frame);
  await context.setOffline(true);
  await play(frame, { isCareful: true });
  await expect(frame.getByRole('alert')).toContainText('not being saved');
  await context.setOffline(false);
  await expect(frame.getByRole('alert')).toHaveCount(0);
  const answers = parseInt(await frame.locator('.place small').textContent());
  expect(await leave()).toMatchObject({ status: 'completed', score: expect.any(String), results: { length: answers } });
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('ERR_INTERNET_DISCONNECTED')));
});

test('a zip of the lesson with most to say, in Russian, is under 2 MB and speaks', async ({ page, hostSite }) => {
  await page.addInitScript(countClips);
  const zip = pack('potion-whole-score', 'scorm12', '--lang', 'ru');
  expect(readFileSync(zip).length).toBeLessThan(2_000_000);
  const { frame } = await (await upload({ page, hostSite }, '1.2', zip))({}, { sound: 'on' });
  await frame.locator(ONWARD).first().click();
  await expectVoice(frame);
});

test('a package of the whole course speaks, and brings back her finished lessons', async ({ page, hostSite }) => {
  await page.addInitScript(countClips);
  const launch = await upload({ page, hostSite }, '1.2', pack('all', 'scorm12', '--no-scores'));
  let visit = await launch({}, { sound: 'on' });
  await expectScreen(visit.frame, 'home');
  await onward(visit.frame, 'lesson').click();
  await expectScreen(visit.frame, 'play');
  await expectVoice(visit.frame);
  await playToResult(visit.frame);
  const { kept, ...book } = await visit.leave();
  expect(book).toMatchObject({ status: 'incomplete', score: undefined });

  visit = await launch(kept);
  await expect(visit.frame.getByRole('button', { name: /, 1 of 6 done$/ })).toHaveCount(1);
});
