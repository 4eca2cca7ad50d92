import { expectScreen, linkTo, moment, onward, playToPrompt, settle } from './support/play';
import { expect, test } from './support/watched';
import { button } from './support/words';

/** Runs in the page: a device whose voices never report their end, and a count of the sounds that were started. */
function fakeDevice(languages) {
  Object.assign(window, { languages, spoken: [], contexts: [], clipsStarted: 0 });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const synthesiser = Object.assign(new EventTarget(), {
    speaking: true,
    getVoices: () => window.languages.map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true })),
    speak: ({ text, voice }) => text && window.spoken.push({ text, lang: voice.lang }),
    cancel: () => undefined,
  });
  Object.defineProperty(window, 'speechSynthesis', { value: synthesiser });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
    createBufferSource() {
      window.clipsStarted++;
      return super.createBufferSource();
    }
  };
}

const link = (settings) => linkTo({ game: 'caps-race', players: 'child,bot', level: 4, sound: undefined, ...settings });
const sayAgain = (page, lang) => button(page, lang, 'app:sayAgain').click();
const lastSpoken = (page) => page.evaluate(() => window.spoken[window.spoken.length - 1]);

async function expectClips(page, lang) {
  const before = await page.evaluate(() => window.clipsStarted);
  await sayAgain(page, lang);
  await page.waitForFunction((count) => window.clipsStarted > count, before);
}

test('no clip is fetched before the first tap, and then only those of the line', async ({ page }) => {
  const clips = [];
  page.on('request', (request) => request.url().endsWith('.mp3') && clips.push(request.url()));
  await page.addInitScript(fakeDevice, []);
  await page.goto(link({ lang: 'ru' }));
  await settle(page);
  expect(clips).toEqual([]);
  await expectClips(page, 'ru');
  expect(clips.length).toBeLessThan(5);
  for (const url of clips) expect(url).toContain('/voice/ru/');
});

test('each time that the sound is interrupted, one tap brings it back', async ({ page }) => {
  await page.addInitScript(fakeDevice, []);
  await page.goto(link({}));
  await expectClips(page, 'en');
  for (let time = 0; time < 3; time++) {
    await page.evaluate(() => window.contexts[0].suspend());
    await expectClips(page, 'en');
    expect(await page.evaluate(() => window.contexts.map(({ state }) => state))).toEqual(['running']);
  }
});

test('when speech never reports its end, answers are still taken and the match goes on', async ({ page }) => {
  await page.addInitScript(fakeDevice, ['en-GB']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(link({ motion: undefined, rounds: 1 }));
  await onward(page, 'roll').click();
  await onward(page, 'cap').click();
  await page.locator('[data-prompt]').waitFor();
  while (await page.locator('[data-prompt]').count())
    await page.locator('.tray [data-play]:not(:disabled)').last().press('Enter');
  // Nobody presses "next": the turn passes by itself.
  await expectScreen(page, 'result');
  expect(await lastSpoken(page)).toMatchObject({ lang: 'en-GB' });
});

test('a line that the device’s voice drops in silence is said by the clips', async ({ page }) => {
  await page.addInitScript(fakeDevice, ['en-GB']);
  await page.goto(link({}));
  await page.evaluate(() => Object.assign(speechSynthesis, { speaking: false, speak: () => undefined }));
  await expectClips(page, 'en');
});

test('Russian never goes to an English voice, and a Russian voice that comes late is taken up', async ({ page }) => {
  await page.addInitScript(fakeDevice, ['en-US']);
  await page.goto(link({ lang: 'ru' }));
  await expectClips(page, 'ru');
  expect(await lastSpoken(page)).toBeUndefined();
  await page.evaluate(() => window.languages.push('ru-RU'));
  await sayAgain(page, 'ru');
  await expect.poll(() => lastSpoken(page)).toEqual({ lang: 'ru-RU', text: expect.stringMatching(/кубик/) });
});

test('switching language in the middle of a prompt keeps the problem, in one language', async ({ page }) => {
  await page.addInitScript(fakeDevice, ['en-US', 'ru-RU']);
  await page.goto(link({}));
  await playToPrompt(page);
  const { skill, figure } = await moment(page);
  await button(page, 'en', 'play:label.pause').click();
  await page.getByRole('button', { name: 'Русский' }).click();
  await button(page, 'ru', 'app:continue').click();
  expect(await moment(page)).toMatchObject({ skill, figure });
  expect(await page.locator('.play').textContent()).not.toMatch(/[a-z]/i);
  await expect.poll(() => lastSpoken(page)).toEqual({ lang: 'ru-RU', text: expect.stringMatching(/^[^a-z]+$/i) });
});
