import { expect } from '@playwright/test';
import { seededRng } from '../../../src/core/rng';

export const GAMES = ['caps-race', 'caps-chase', 'enchantresses'];
export const LANGUAGES = ['ru', 'en'];
export const STORAGE_PREFIX = 'caps-and-cauldrons:';

/** A button that takes a child onward. */
export const ONWARD = '[data-play]:not(:disabled)';

/** More presses than any match needs: a match that takes them is stuck. */
const MOST_PRESSES = 5000;

/** A direct link without pauses, sound or a countdown. A setting of undefined is left out. */
export function linkTo(settings) {
  const all = { lang: 'en', seed: 1, motion: 'off', sound: 'off', challenge: 'untimed', ...settings };
  return `?${new URLSearchParams(Object.entries(all).filter(([, value]) => value !== undefined))}`;
}

/** One that is only resting counts, so that the nth of them is the same at any speed. A click waits for it. */
export const onward = (frame, kind) => frame.locator(`[data-play="${kind}"]:is(:enabled, [data-resting])`);

export const expectScreen = (frame, screen) => expect(frame.locator('body')).toHaveAttribute('data-screen', screen);

/** Waits until the table waits for a child with none of its buttons resting, or the match is over. */
export const settle = (frame) =>
  frame.locator(`body:not(:has([data-resting])) ${ONWARD}, body[data-screen="result"]`).first().waitFor();

/**
 * Presses enabled `data-play` buttons at random, in a page or a frame, until something matches the selector `until`.
 * It runs inside the page, which is many times quicker than real taps. Returns the number of presses.
 */
export async function playUntil(frame, until, seed = 1) {
  const rng = seededRng(seed);
  const luck = Array.from({ length: MOST_PRESSES }, () => rng.int(0, 9999));
  await settle(frame);
  return frame.locator('body').evaluate(
    async (body, { until, luck, ONWARD }) => {
      let presses = 0;
      while (!document.querySelector(until)) {
        if (body.dataset.screen === 'result') throw new Error(`The match ended before ${until}`);
        if (presses === luck.length) throw new Error(`${presses} presses did not reach ${until}`);
        const buttons = document.querySelectorAll(ONWARD);
        if (buttons.length > 0) buttons[luck[presses++] % buttons.length].click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      return presses;
    },
    // Skipping would pass an example by.
    { until, luck, ONWARD: until === '[data-example]' ? `.tray ${ONWARD}` : ONWARD },
  );
}

export const playToResult = (frame, seed = 1) => playUntil(frame, 'body[data-screen="result"]', seed);

export const playToPrompt = (frame, seed = 1) => playUntil(frame, '[data-prompt]', seed);

const DIGITS = {
  en: ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'],
  ru: ['один', 'два', 'три', 'четыре', 'пять', 'шесть', 'семь', 'восемь', 'девять'],
};

/** Reads the words on the adult gate. */
export async function gateDigits(frame) {
  const words = (await frame.locator('.gate-code').textContent()).toLowerCase().split(', ');
  const names = Object.values(DIGITS).find((each) => each.includes(words[0]));
  return words.map((word) => names.indexOf(word) + 1);
}

export async function passGate(frame) {
  for (const digit of await gateDigits(frame))
    await frame
      .locator('.gate-keys button')
      .nth(digit - 1)
      .click();
}

/** Goes from play to what an adult can change in the middle of a match. */
export async function openMatchSettings(frame) {
  await frame.getByRole('button', { name: 'Pause' }).click();
  await frame.getByRole('button', { name: 'For grown-ups' }).click();
  await passGate(frame);
}

/** What a child is being shown and offered, to compare before and after something that should change nothing. */
export async function moment(frame) {
  await settle(frame);
  return frame.locator('.play').evaluate((screen) => {
    // Each copy of a picture has ids of its own.
    const markupOf = (element) => element.outerHTML.replace(/art-P\d+-\d+-/g, '');
    return {
      skill: screen.dataset.prompt,
      caption: screen.querySelector('.caption').textContent,
      figure: markupOf(screen.querySelector('.figure')),
      board: screen.querySelector('.board p').textContent,
      buttons: [...screen.querySelectorAll('.tray button')].map(markupOf),
    };
  });
}
