// `npm run voice:rank`: writes what the recorder orders its phrases by, and measures that order. See docs/voice.md.
import { writeFileSync } from 'node:fs';
import { loadActivities } from '../../src/activities/registry';
import { coverage, inOrder, linesIn, phrasesOfLanguage, type Heard } from '../../src/audio/recording/order';
import { phrasesIn, SPEECH_WORDS } from '../../src/audio/wording';
import { unique } from '../../src/core/lists';
import { language, loadWords, t } from '../../src/i18n/index';
import { shippedLessons } from '../simulate/lessons';
import { percent } from '../simulate/report';
import { firstLesson, heardIn } from './heard';
import { languageCodes } from './locales';

const AGES = [4, 5, 6, 7];
const PLAYS = 40;
const UNSEEN_SEED = 1001;
/** To read a phrase, record it, hear it and keep it. Assumed: nobody was timed. */
const SECONDS_A_PHRASE = 8;
const MINUTES = [5, 10, 15, 20];

await loadActivities();
const lessons = shippedLessons();
const firstLessons = AGES.map((age) => firstLesson(lessons, age));
const first = heardIn(firstLessons, 1, PLAYS);
const course = heardIn(lessons, 1, PLAYS / 10);
const words = unique([...JSON.stringify([first, course]).matchAll(/"key":"([\w-]+):/g)].map(([, name = '']) => name));

async function speak(code: string): Promise<void> {
  language.value = code;
  await loadWords('voice', ...SPEECH_WORDS, ...words);
}

/** Of the later lessons it is enough to keep the commonest line that each phrase is in. */
const telling = new Set<Heard[number]>();
for (const code of languageCodes()) {
  await speak(code);
  const seen = new Set<string>();
  for (const heard of [...first, ...course]) {
    const before = seen.size;
    for (const { text } of phrasesIn(heard[1])) seen.add(text);
    if (seen.size > before) telling.add(heard);
  }
}
const later = course.filter((heard) => telling.has(heard));
const rows = (heard: Heard) => `[\n${heard.map((row) => JSON.stringify(row)).join(',\n')}\n]`;
writeFileSync(
  'assets/voice/heard.json',
  `{"words": ${JSON.stringify(words)},\n"first": ${rows(first)},\n"later": ${rows(later)}}\n`,
);

const unseen = firstLessons.map((lesson) => heardIn([lesson], UNSEEN_SEED, PLAYS));
for (const code of languageCodes()) {
  await speak(code);
  const phrases = await phrasesOfLanguage(code);
  const lines = (heard: Heard) => linesIn(heard, code, phrases, t('voice:anyName'));
  const order = inOrder(phrases, lines(first), lines(later)).map(({ key }) => key);
  console.log(`${code}: the share of a first lesson in the adult's voice, in plays that the order was not made from`);
  console.table(
    MINUTES.map((minutes) => {
      // One recording is the child's name.
      const had = new Set(order.slice(0, Math.floor((minutes * 60) / SECONDS_A_PHRASE) - 1));
      const share = (heard: Heard, named = 1) => percent(coverage(lines(heard), had, named));
      const byAge = unseen.map((heard, n) => [`${AGES[n]}: ${firstLessons[n]?.id}`, share(heard)] as const);
      return { minutes, ...Object.fromEntries(byAge), all: share(unseen.flat()), 'no name': share(unseen.flat(), 0) };
    }),
  );
}
