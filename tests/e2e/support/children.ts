import { linkTo, onward, settle } from './play';
import { seedChildren } from './storage';

export const ANYA = { name: 'Anya', avatar: 'fox', age: 6 };
export const BORIS = { name: 'Boris', avatar: 'bear', age: 6 };

/** Stores the children, opens a link, and has each tap her picture. Returns them with their ids. */
export async function sitDown(page, children, settings) {
  const stored = await seedChildren(page, children);
  await page.goto(linkTo(settings));
  for (const { name } of children)
    await onward(page, 'player')
      .filter({ hasText: name.split(' ')[0] })
      .click();
  await page.locator('.play').waitFor();
  await settle(page);
  return stored;
}
