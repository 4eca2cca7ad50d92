import { memoryStorage } from '../../../src/storage/key-value';
import { openProgress } from '../../../src/storage/open-progress';
import { STORAGE_PREFIX } from './play';

/** Puts values under the product's keys before the first page loads, and not again on a reload. */
const seedStorage = (page, values) =>
  page.addInitScript(
    ([prefix, entries]) => {
      for (const [key, value] of entries)
        if (!sessionStorage.getItem(key)) {
          sessionStorage.setItem(key, 'seeded');
          localStorage.setItem(prefix + key, value);
        }
    },
    [STORAGE_PREFIX, Object.entries(values)],
  );

export const seedPreferences = (page, preferences) => seedStorage(page, { preferences: JSON.stringify(preferences) });

/** Returns the children with their ids. */
export async function seedChildren(page, children) {
  const storage = memoryStorage();
  const progress = openProgress(storage);
  const added = children.map((child) => progress.addChild(child));
  await seedStorage(page, Object.fromEntries(storage.keys().map((key) => [key, storage.get(key)])));
  return added;
}

async function stored(page) {
  const storage = memoryStorage();
  for (const [key, value] of await page.evaluate(() => Object.entries(localStorage)))
    storage.set(key.slice(STORAGE_PREFIX.length), value);
  return storage;
}

/** A copy of what the page has stored, opened as the product opens it. */
export const storedProgress = async (page) => openProgress(await stored(page));

export const attemptsOf = async (page, child) => (await storedProgress(page)).history(child.id).attempts;

/** What is saved of the unfinished match. */
export async function savedSession(page) {
  const storage = await stored(page);
  const key = storage.keys().find((each) => each.includes('/match:'));
  return key && JSON.parse(storage.get(key)).session;
}
