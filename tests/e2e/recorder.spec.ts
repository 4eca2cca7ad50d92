import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { launchOptions } from '../../scripts/browser.js';
import { silence, word } from '../support/speech';
import { downloaded, openTab, press, typeChildren } from './support/desk';
import { passGate } from './support/play';
import { expect, test } from './support/watched';

const RATE = 48_000;
const MICROPHONE = join(tmpdir(), `caps-microphone-${process.pid}`, 'word.wav');
const { executablePath, args } = launchOptions();
const FAKE = ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${MICROPHONE}`];
test.use({
  launchOptions: { executablePath, args: [...args, ...FAKE, '--host-resolver-rules=MAP class.test 127.0.0.1'] },
});

/** A word and a pause as mono 16-bit WAV, which Chromium plays over and over as its microphone. */
test.beforeAll(() => {
  const samples = Int16Array.from([...silence(0.4, RATE), ...word(0.4, 0.3, RATE)], (sample) => sample * 0x7fff);
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = numbers(16, 0x1_0001, RATE, RATE * 2, 0x10_0002);
  const parts = ['RIFF', numbers(36 + samples.byteLength), 'WAVEfmt ', format, 'data', numbers(samples.byteLength)];
  mkdirSync(dirname(MICROPHONE), { recursive: true });
  writeFileSync(MICROPHONE, Buffer.concat([...parts, samples.buffer].map((part) => Buffer.from(part))));
});
test.afterAll(() => rmSync(dirname(MICROPHONE), { recursive: true }));

/** By the keyboard alone, with the focus never leaving the one button. */
async function record(page) {
  const main = page.locator('.voice-main');
  await main.press('Space');
  await expect(main).toHaveText('Stop');
  // The length of the take.
  await page.waitForTimeout(1500);
  await page.keyboard.press('Space');
  await expect(main).toHaveText('Keep');
  await page.keyboard.press('Space');
  await expect(main).toHaveText(/Record/);
}

/** Runs in the page. Only the adult's recordings have this rate: clips are decoded to the device's. */
function watchVoices() {
  window.voices = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (when.length === 3) window.voices.push(this.buffer.sampleRate === 22_050 ? 'own' : 'clip');
    start.apply(this, when);
  };
}

async function soundCheck(page) {
  await openTab(page, 'Settings');
  await page.evaluate(() => (window.voices = []));
  await press(page, 'Check the sound');
  await page.waitForFunction(() => window.voices.length > 0);
  return page.evaluate(() => window.voices);
}

test('a recorded line is played once it is whole, travels by file, and a name goes with its child', async ({
  page,
  context,
  baseURL,
}) => {
  await context.addInitScript(watchVoices);
  const open = async (at) => {
    await page.goto(`${at}?lang=en&screen=adult`);
    await passGate(page);
  };
  const choose = async (words) => {
    await openTab(page, 'Voice');
    const list = page.getByLabel('Recorded:');
    await list.selectOption(await list.locator('option', { hasText: words }).first().getAttribute('value'));
  };
  await open(baseURL);
  await typeChildren(page, ['Anna Kim']);
  await page.getByRole('button', { name: /^Edit/ }).first().click();
  await press(page, 'Record the name');
  await expect(page.locator('.voice-words')).toHaveText('Anna');
  await press(page, 'Record');
  await expect(page.getByText('The microphone is not allowed.')).toBeVisible();
  await context.grantPermissions(['microphone']);
  await record(page);

  await press(page, 'Phrases');
  await choose(/\. Hello!$/);
  await record(page);
  expect(await soundCheck(page)).toEqual(['clip', 'clip']);
  await choose(/\. Let's count together\.$/);
  await record(page);
  await expect(page.getByText('Recorded: 2 of')).toBeVisible();
  const file = await downloaded(page, 'Save as a file');
  expect(await soundCheck(page)).toEqual(['own', 'own']);

  await openTab(page, 'Children');
  await page.getByRole('button', { name: /^Edit/ }).first().click();
  await press(page, 'Delete');
  await page.locator('.children-away summary').click();
  await page.getByRole('button', { name: /^Erase for good/ }).click();
  await press(page.getByRole('dialog'), 'Erase for good');
  await expect
    .poll(() => page.evaluate(storedKeys))
    .toEqual([expect.stringMatching(/^en/), expect.stringMatching(/^en/)]);

  // Another address has storage of its own, and over plain http no microphone.
  await open(baseURL.replace('127.0.0.1', 'class.test'));
  await openTab(page, 'Voice');
  await expect(page.getByText('There is no microphone here')).toBeVisible();
  await page.getByLabel('Add from a file').setInputFiles(file);
  await expect(page.getByText('Recordings added: 2. Names left out: 1.')).toBeVisible();
  expect(await soundCheck(page)).toEqual(['own', 'own']);
});

/** Runs in the page. */
async function storedKeys() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('caps-and-cauldrons-voice'));
  return result(database.transaction('recordings').objectStore('recordings').getAllKeys());
}
