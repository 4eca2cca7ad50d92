import { readFileSync } from 'node:fs';
import { linkTo, passGate } from './play';

/** The desk's words in a language, by namespace, so that a test finds buttons as a reader does. */
export const wordsIn = (lang) =>
  Object.fromEntries(
    ['desk', 'reports', 'backups'].map((name) => [
      name,
      JSON.parse(readFileSync(`locales/${lang}/${name}.json`, 'utf8')),
    ]),
  );

export const deskLink = (lang) => linkTo({ lang, screen: 'adult', seed: undefined, challenge: undefined });

export async function openDesk(page, lang = 'en') {
  await page.goto(deskLink(lang));
  await passGate(page);
  await page.locator('.desk').waitFor();
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const openTab = (frame, name) => press(frame.getByRole('navigation'), name);

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: readFileSync(await download.path()) };
}

/** Puts a store's records into the browser, as if they had been made there. */
export async function install(page, { storage }) {
  await page.goto('icons/192.png');
  const records = storage.keys().map((key) => [`caps-and-cauldrons:${key}`, storage.get(key)]);
  await page.evaluate((records) => records.forEach(([key, text]) => localStorage.setItem(key, text)), records);
}
