import { signal } from '@preact/signals';
import { createInstance } from 'i18next';
import type { Seat } from '../core/seats';
import type { Message, MessageValue, Texts } from '../learning/message';

const files = import.meta.glob<object>('../../locales/*/*.json', { import: 'default' });
const ownNames = import.meta.glob<string>('../../locales/*/language.json', { import: 'name', eager: true });

// The first screen's words come with the code, which saves it a round trip.
const firstWords = import.meta.glob<object>('../../locales/*/{app,avatars}.json', { import: 'default', eager: true });

const FALLBACK = 'en';

/** Each language's name for itself, by code. A new folder in `locales/` is a new language. */
export const LANGUAGES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(ownNames).map(([path, name]) => [path.replace(/.*\/(.+)\/language\.json/, '$1'), name]),
);

/** Reading it, as `t` does, redraws a component when the language changes. */
export const language = signal(FALLBACK);

export const i18n = createInstance();
// Preact writes text as text, so escaping here would show entities.
void i18n.init({ resources: {}, fallbackLng: false, initAsync: false, interpolation: { escapeValue: false } });
// These mark a numeral's gender for the voice; in writing it stays a figure.
for (const gender of ['feminine', 'neuter']) i18n.services.formatter?.add(gender, String);

const wanted = new Set<string>();
/** The latest change of language, for as long as its words are on their way. */
let coming: { readonly code: string } | null = null;

async function fetchWords(code: string): Promise<void> {
  const missing = [...wanted].filter((namespace) => !i18n.hasResourceBundle(code, namespace));
  await Promise.all(
    missing.map(async (namespace) => {
      const path = `../../locales/${code}/${namespace}.json`;
      const words = firstWords[path] ?? (await files[path]?.());
      if (words) i18n.addResourceBundle(code, namespace, words);
    }),
  );
}

/** A screen asks for its namespaces before it opens; they then follow every change of language. */
export async function loadWords(...namespaces: readonly string[]): Promise<void> {
  for (const namespace of namespaces) wanted.add(namespace);
  await Promise.all([fetchWords(language.peek()), coming && fetchWords(coming.code)]);
}

/** Of two changes the later one stands, whichever's words arrive first. */
export async function setLanguage(code: string): Promise<void> {
  const mine = { code };
  coming = mine;
  try {
    await fetchWords(code);
    if (coming !== mine) return;
    language.value = code;
    document.documentElement.lang = code;
  } finally {
    if (coming === mine) coming = null;
  }
}

export function browserLanguage(): string {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ''));
  return codes.find((code) => code in LANGUAGES) ?? FALLBACK;
}

export function t(key: string, values: Readonly<Record<string, string | number>> = {}): string {
  const { count } = values;
  return i18n.t(key, { lng: language.value, replace: values, ...(typeof count === 'number' && { count }) });
}

export async function inEveryLanguage(key: string): Promise<Texts> {
  wanted.add(key.replace(/:.*/, ''));
  await Promise.all(Object.keys(LANGUAGES).map(fetchWords));
  return Object.fromEntries(Object.keys(LANGUAGES).map((lng) => [lng, i18n.t(key, { lng })]));
}

export const inLanguage = (texts: Texts): string =>
  texts[language.value] ?? texts[FALLBACK] ?? Object.values(texts)[0] ?? '';

export type SeatNames = (seat: Seat) => string;

export function phrase(message: Message, nameOf: SeatNames = String): string {
  if ('texts' in message) return inLanguage(message.texts);
  const resolve = (value: MessageValue) =>
    typeof value !== 'object' ? value : 'seat' in value ? nameOf(value.seat) : phrase(value, nameOf);
  return t(
    message.key,
    Object.fromEntries(Object.entries(message.values ?? {}).map(([k, value]) => [k, resolve(value)])),
  );
}
