import { beforeEach, expect, test, vi } from 'vitest';
import russian from '../../locales/ru/desk.json';

beforeEach(() => {
  vi.resetModules();
  vi.stubGlobal('document', { documentElement: {} });
});

test('of two changes of language the later stands, though its words were there first', async () => {
  const { language, loadWords, setLanguage } = await import('../../src/i18n/index');
  await loadWords('app');
  await Promise.all([setLanguage('ru'), setLanguage('en')]);
  expect(language.value).toBe('en');
});

test('a screen that opens during a change of language gets its words in the new one', async () => {
  const { loadWords, setLanguage, t } = await import('../../src/i18n/index');
  await loadWords('app');
  await Promise.all([setLanguage('ru'), loadWords('desk')]);
  expect(t('desk:title')).toBe(russian.title);
});
