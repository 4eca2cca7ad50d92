// Each tour leads a page through screens and calls `look(name)` at each. The gallery, the layout test and the
// accessibility test take the same tours, so none of them can miss a screen that the others see.
import { seededRng } from '../../../src/core/rng';
import { linkTo, ONWARD, onward, passGate, playToResult, playUntil, settle } from './play';
import { seedPreferences } from './storage';
import { button } from './words';

async function menus(page, lang, look) {
  const press = (key) => button(page, lang, key).click();
  const visit = async (key, name, sign) => {
    await press(key);
    await page.locator(sign).first().waitFor();
    await look(name);
  };

  await page.goto(linkTo({ lang }));
  await settle(page);
  await look('home-guest');
  await visit('app:say.who', 'who', '.tile');
  await visit('app:newChild', 'new-child-picture', '.tile');
  await onward(page, 'picture').nth(3).click();
  await page.getByRole('textbox').fill(lang === 'ru' ? 'Анна-Мария' : 'Anna-Maria');
  await look('new-child-age');
  await onward(page, 'age').nth(1).click();

  await onward(page, 'game').first().click();
  await look('setup');
  for (const seat of ['third', 'fourth']) {
    await press('app:addPlayer');
    if (seat === 'third') await look('setup-seat');
    await press('app:guest');
  }
  await look('setup-four');
  await visit('app:options.title', 'setup-options', 'select');
  await press('app:back');
  await onward(page, 'start').click();
  await settle(page);

  await visit('play:label.pause', 'pause', '.pause');
  await visit('app:adults', 'gate', '.gate');
  await passGate(page);
  await page.locator('.settings').waitFor();
  await look('match-settings');
  await press('app:back');
  await visit('app:home', 'home-continue', '.course-map');

  await onward(page, 'lesson').click();
  await visit('app:about.title', 'lesson-about', '.lesson-card');
  await press('app:back');
  await onward(page, 'start').click();
  await page.locator('.lesson-intro').waitFor();
  await settle(page);
  await look('lesson-intro');
  await playUntil(page, '[data-example]');
  await look('lesson-example');
  await playToResult(page);
  await look('lesson-result');
  await visit('app:home', 'home-earned', '.course-map');
  for (const [opener, sheet] of [
    ['.stop', 'place-lessons'],
    ['.toys-cover', 'toys'],
  ]) {
    await page.locator(opener).first().click();
    await page.locator(`.${sheet}`).waitFor();
    await look(sheet);
    await press('app:back');
  }

  await page.locator('.garden-cover').click();
  await page.locator('canvas[data-spots]').waitFor();
  await look('garden');
  await visit('garden:hats', 'garden-hats', '.garden-panel');
  await press('garden:things');
  await page.locator('.garden-panel button').first().click();
  await look('garden-thing');

  await page.goto(linkTo({ lang, game: 'chess', level: 9 }));
  await page.getByRole('alert').waitFor();
  await look('bad-link');
}

async function rules(page, lang, look) {
  await page.goto(linkTo({ lang }));
  for (const game of [0, 1, 2]) {
    await onward(page, 'game').nth(game).click();
    await button(page, lang, 'app:howToPlay').click();
    await page.locator('.how').waitFor();
    const cards = await page.locator('.how-dots span').count();
    for (let card = 1; card <= cards; card++) {
      await look(`how-to-play-${game + 1}-${card}`);
      if (card < cards) await button(page, lang, 'rules:button.next').click();
    }
    await button(page, lang, 'rules:button.full-rules').click();
    await look(`full-rules-${game + 1}`);
    await page.reload();
  }
}

/** What makes one moment of play look unlike another, besides its skill and its kind of button. */
const TRAITS = {
  walk: '.strip[data-walk=true]',
  strip: '.strip[data-walk=false]',
  step: '.step',
  limit: '.limit',
  hint: '.talk[data-mood=think]',
  frames: '.figure .face-ten-frames',
  equation: '.equation',
  news: '.headline',
};

/** Plays at random to the result, and looks at the first of each kind of moment. */
const match =
  (settings, preferences = {}) =>
  async (page, lang, look) => {
    await seedPreferences(page, preferences);
    await page.goto(linkTo({ lang, ...settings }));
    const rng = seededRng(1);
    const seen = [];
    for (;;) {
      const moment = await page.evaluate(playToNewMoment, { seen, luck: rng.int(1, 99_999), ONWARD, TRAITS });
      await look(moment);
      if (moment === 'result') return;
      seen.push(moment);
    }
  };

/** Runs in the page. */
async function playToNewMoment({ seen, luck, ONWARD, TRAITS }) {
  for (; document.body.dataset.screen !== 'result'; await new Promise((resolve) => setTimeout(resolve))) {
    const buttons = [...document.querySelectorAll(`.tray ${ONWARD}`)];
    if (buttons.length === 0) continue;
    const traits = Object.keys(TRAITS).filter((name) => document.querySelector(TRAITS[name]));
    const skill = document.querySelector('[data-prompt]')?.dataset.prompt;
    const moment = [skill ?? buttons[0].dataset.play, ...traits].join('-');
    if (!seen.includes(moment)) return moment;
    luck = (luck * 16807) % 2147483647;
    buttons[luck % buttons.length].click();
  }
  return 'result';
}

/** Of each activity, the form that has the most on its table or in its tray. */
const CROWDED_FORMS = {
  'quick-look': ['look-match', 2],
  recipe: ['recipe-fill', 4],
  'under-the-cap': ['cap-hidden', 5],
  path: ['path-tens', 6],
  scales: ['scales-sums', 6],
  bottles: ['bottles-add', 6],
  stories: ['story-three', 6],
  writing: ['write-heap', 4],
};

async function activities(page, lang, look) {
  for (const [activity, [form, level]] of Object.entries(CROWDED_FORMS)) {
    await page.goto(linkTo({ lang, activity, form, level, tasks: 2 }));
    await playUntil(page, '[data-prompt]');
    await look(activity);
  }
  await playToResult(page);
  await look('activity-result');
}

export const TOURS = {
  menus,
  rules,
  'race-level-1': match({ game: 'caps-race', players: 'child,bot', level: 1, rounds: 5, tutorial: 'on' }),
  'race-level-6': match({ game: 'caps-race', players: 'child,child,child,child', level: 6, first: 'roll-off' }),
  'race-classic': match({ game: 'caps-race', rules: 'classic', players: 'child,bot,bot,bot', level: 4, rounds: 6 }),
  'chase-level-3': match({ game: 'caps-chase', players: 'child,child,bot', level: 3 }),
  'chase-whiteboard': match(
    { game: 'caps-chase', players: 'team,team', level: 5, rounds: 10 },
    { whiteboard: true, realDie: true },
  ),
  'enchantresses-level-2': match({ game: 'enchantresses', players: 'child,bot', level: 2, hands: 'open' }),
  'enchantresses-level-4': match({ game: 'enchantresses', players: 'child,child,child,child', level: 4 }),
  'enchantresses-level-6': match({ game: 'enchantresses', players: 'child,child', level: 6 }),
  activities,
};
