import { readFileSync } from 'node:fs';
import { device } from '../../unit/progress/support';
import { pageOf } from './hosts';
import { linkTo, passGate, STORAGE_PREFIX } from './play';
import { word } from './words';

export const deskLink = (lang) => linkTo({ lang, screen: 'adult', seed: undefined, challenge: undefined });

export async function openDesk(page, lang = 'en') {
  await page.goto(deskLink(lang));
  await passGate(page);
  await page.locator('.desk').waitFor();
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const openTab = (frame, name) => press(frame.getByRole('navigation'), name);

export async function openReports(page, lang = 'en') {
  await openDesk(page, lang);
  await openTab(page, word(lang, 'desk:pages.progress'));
}

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: readFileSync(await download.path()) };
}

/** A teacher's own lesson of one task and no game, so that it is soon over. */
export const BRIEF = {
  version: 1,
  id: 'brief',
  game: 'caps-race',
  level: 2,
  skills: ['count'],
  title: { en: 'Brief' },
  activity: { id: 'recipe', forms: ['recipe-count'], tasks: 1 },
  activityOnly: true,
};

/** Puts a store's records into the browser, as if they had been made there. */
export async function install(page, { storage }, site) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: pageOf('') }));
  await page.goto(site ? new URL('blank', site).href : 'blank');
  const records = storage.keys().map((key) => [STORAGE_PREFIX + key, storage.get(key)]);
  await page.evaluate((records) => records.forEach(([key, text]) => localStorage.setItem(key, text)), records);
}

export const totalsOf = (frame) => frame.locator('.report-totals dd');

export const namesListed = (frame) => frame.locator('.children-group li strong');

export async function typeChildren(frame, names) {
  await openTab(frame, 'Children');
  await frame.getByLabel('Type or paste names').fill(names.join('\n'));
  await frame.getByRole('button', { name: new RegExp(`^Add ${names.length} child`) }).click();
}

/** Chromium writes one such object for each page of a PDF. */
export const pagesPrinted = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** A copy of what the browser holds. */
export async function storeOf(page) {
  const store = device();
  for (const [key, text] of await page.evaluate(() => Object.entries(localStorage)))
    store.records.put(key.slice(STORAGE_PREFIX.length), text);
  return store;
}

export const storedText = (page) => page.evaluate(() => JSON.stringify(localStorage));
