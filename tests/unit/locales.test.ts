import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { isSpoken, languageCodes, wordsOf } from '../../scripts/voice/locales';
import { range, unique } from '../../src/core/lists';
import { loadWords, setLanguage, t } from '../../src/i18n/index';
import { splitTemplate } from '../../src/audio/phrases';

const PLURAL = /_(zero|one|two|few|many|other)$/;
const OWN_GRAMMAR = /^sound:numerals\.(?!plain\.)/;
const stem = (key) => key.replace(PLURAL, '');
const english = wordsOf('en');
const russian = wordsOf('ru');
const namespaces = unique([...english.keys()].map((key) => key.split(':')[0]));
const placeholdersIn = (text) => splitTemplate(text).flatMap((piece) => piece.name ?? []);
const countedKeys = (words) => unique([...words.keys()].filter((key) => PLURAL.test(key)).map(stem));

/** Each key, plural forms as one, with the placeholders that it uses. */
function outline(words) {
  const used = {};
  for (const [key, text] of words) {
    if (OWN_GRAMMAR.test(key)) continue;
    const names = [...placeholdersIn(text), ...(PLURAL.test(key) ? ['count'] : [])];
    used[stem(key)] = unique([...(used[stem(key)] ?? []), ...names]).sort();
  }
  return used;
}

beforeAll(async () => {
  vi.stubGlobal('document', { documentElement: {} });
  await loadWords(...namespaces);
});

describe.each(languageCodes())('%s', (code) => {
  const words = wordsOf(code);

  test('has the same keys and placeholders as English, and no empty string', () => {
    expect(outline(words)).toEqual(outline(english));
    expect([...words].filter(([, text]) => text.trim() === '')).toEqual([]);
  });

  test('every counted string takes its own plural form for 0 to 120', async () => {
    await setLanguage(code);
    const plurals = new Intl.PluralRules(code);
    for (const key of countedKeys(words)) {
      for (const count of range(0, 120)) {
        const form = (count === 0 && words.get(`${key}_zero`)) || words.get(`${key}_${plurals.select(count)}`);
        expect(form, `${key} for ${count}`).toBeDefined();
        const values = Object.fromEntries(placeholdersIn(form).map((name) => [name, count]));
        expect(t(key, { ...values, count })).toBe(form.replace(/\{\{.+?\}\}/g, count));
      }
    }
  });
});

describe('in Russian', () => {
  // After 1, 2 and 5, in the nominative.
  const NOUNS = {
    masculine: `шаг шага шагов, прыжок прыжка прыжков, колпачок колпачка колпачков, жетон жетона жетонов,
      кружок кружка кружков, ход хода ходов, круг круга кругов, раунд раунда раундов,
      ответ ответа ответов, вопрос вопроса вопросов, игрок игрока игроков, день дня дней, символ символа символов,
      знак знака знаков, файл файла файлов, пример примера примеров, ребёнок ребёнка детей`,
    feminine: `точка точки точек, минута минуты минут, секунда секунды секунд, задача задачи задач,
      попытка попытки попыток, партия партии партий, строка строки строк, клетка клетки клеток`,
    neuter: 'очко очка очков, задание задания заданий, занятие занятия занятий',
  };
  const nouns = Object.entries(NOUNS).flatMap(([gender, list]) =>
    list.split(/,\s+/).map((forms) => ({ gender, forms: forms.split(' ') })),
  );
  /** Their number can only be 2, 3 or 4, so they need no plural forms. */
  const ALWAYS_FEW = ['lesson-errors:flaw.too-many-caps'];
  const GOVERNS_A_CASE = /(?:^|\s)(?:из|до|от|для|у|после|около|больше|меньше|более|менее|длиннее|дольше|с|со|к) $/i;

  /** Every placeholder in the nominative that a known noun follows. */
  const counts = [...russian].flatMap(([key, text]) =>
    [...text.matchAll(/\{\{(\w+)(?:, (\w+))?\}\}\s([а-яё]+)/g)].flatMap((found) => {
      const [, name, gender = 'masculine', word] = found;
      const noun = nouns.find(({ forms }) => forms.includes(word));
      return noun && !GOVERNS_A_CASE.test(text.slice(0, found.index)) ? [{ key, name, gender, word, noun }] : [];
    }),
  );

  test('a counted noun agrees with its number: 1 шаг, 2 шага, 5 шагов', () => {
    const wrong = counts.filter(({ key, name, word, noun }) => {
      const form = { one: 0, few: 1, many: 2, other: 1 }[PLURAL.exec(key)?.[1]];
      if (ALWAYS_FEW.includes(key)) return noun.forms[1] !== word;
      return name !== 'count' || noun.forms[form] !== word;
    });
    expect(counts.length).toBeGreaterThan(20);
    expect(wrong.map(({ key, word }) => `${key}: ${word}`)).toEqual([]);
  });

  test("a spoken numeral is marked with its noun's gender", () => {
    const wrong = counts.filter(({ key, gender, noun }) => isSpoken(key) && gender !== noun.gender);
    expect(wrong.map(({ key }) => key)).toEqual([]);
  });

  test('no spoken numeral follows a preposition that would decline it', () => {
    const declined = /(?:^|\s)(?:из|до|от|для|после|около|к|ко|без) \{\{(?!who|other|seat)/i;
    expect([...russian].filter(([key, text]) => isSpoken(key) && declined.test(text))).toEqual([]);
  });

  const GENDERED =
    '(?:[а-яё]+(?:[аеиуыя]л|шёл|шл)(?:а|ся|ась)?|(?:готов|прав|рад|сам|уверен|смог|смогл)а?|долж(?:ен|на)|перв(?:ый|ая))';
  const assumesGender = (text) =>
    new RegExp(
      `(?:(?<![а-яё])ты|\\{\\{(?:who|other|seat|name)\\}\\}) (?:(?:не|уже|всё|верно|правильно) )*${GENDERED}(?![а-яё])`,
      'i',
    ).test(text) ||
    /(?<![а-яё])(?:готова?\?|(?:попробуй|сделай|посчитай|сосчитай) сама?(?![а-яё]))|[а-яё]\(а\)/i.test(text);

  test("no line assumes a player's gender", () => {
    const gendered = ['Ты нашёл!', 'Ты уже сосчитала.', '{{who}} выиграл', 'Ты ошибся? Готов?', 'Попробуй сам.'];
    expect(gendered.filter(assumesGender)).toEqual(gendered);
    expect([...russian].filter(([, text]) => assumesGender(text))).toEqual([]);
  });
});

test('nobody reads the words of a school or a programmer: «урок», «бот», «прядь», "bot"', () => {
  const banned = /(?<!\p{L})(?:уро[кч]|пряд[ьиеяк]|бот(?:а|у|ом|е|ы|ов|ам|ами|ах)?(?!\p{L})|bots?(?!\p{L}))/iu;
  const lines = (file) => readFileSync(file, 'utf8').split('\n');
  const lessons = readdirSync('lessons').flatMap((file) => lines(`lessons/${file}`));
  const texts = [
    ...english.values(),
    ...russian.values(),
    ...lessons.filter((line) => /"(?:ru|en)":/.test(line)),
    ...['README.ru.md', 'docs/teachers.ru.md', 'docs/teachers.md'].flatMap(lines),
  ];
  const samples = ['Об уроке', 'Ботов', 'по пряди', 'Keen bot', 'Робот', 'работа', 'robot', 'both'];
  expect(samples.filter((text) => banned.test(text))).toEqual(samples.slice(0, 4));
  expect(texts.filter((text) => banned.test(text))).toEqual([]);
});

test('every key written in src exists', () => {
  const keys = [...english.keys()].map(stem);
  const written = new RegExp(`(['"\`])((?:${namespaces.join('|')}):(?:[\\w.-]|\\$\\{[^}]*\\})+)\\1`, 'g');
  const used = readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(`src/${file}`, 'utf8').matchAll(written)].map(([, , key]) => ({ file, key })));
  const missing = used.filter(({ key }) => {
    // What a template fills in at run time may be anything.
    const pattern = new RegExp(
      `^${key
        .split(/\$\{[^}]*\}/)
        .map((part) => part.replaceAll('.', '\\.'))
        .join('.*')}$`,
    );
    return !keys.some((known) => pattern.test(known));
  });
  expect(used.length).toBeGreaterThan(50);
  expect(missing).toEqual([]);
});
