import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import type { Message } from '../../src/learning/message';
import type { View } from '../../src/session/view';

const TAP = 3;
/** Each further move within one task. A numeral is one sweep of a finger, which the learners make as many small steps. */
const NEXT_MOVE: Readonly<Record<string, number>> = { heap: 1.2, stroke: 0.25 };
const CALL_WINDOW = 3;
const BOT_PAUSE = 0.7;
const CONCLUSION_PAUSE = 0.5;
const HOP = 0.3;
const ANIMATION = 0.8;

/** Speech is timed in Russian, the longer of the two languages. */
const LOCALE = new URL('../../locales/ru/', import.meta.url);
const LETTERS_A_SECOND = 14;
const LETTERS_IN_A_NUMBER_OR_NAME = 6;

const words = createInstance();
const namespaces = readdirSync(LOCALE)
  .filter((file) => file.endsWith('.json'))
  .map((file) => [file.replace('.json', ''), JSON.parse(readFileSync(new URL(file, LOCALE), 'utf8')) as object]);
void words.init({ lng: 'ru', resources: { ru: Object.fromEntries(namespaces) }, initAsync: false });

const letterCounts = new Map<string, number>();

function letters(message: Message): number {
  if ('texts' in message) return (message.texts.ru ?? '').length;
  const written =
    letterCounts.get(message.key) ??
    words.t(message.key, { count: 5, skipInterpolation: true }).replace(/\{\{.*?\}\}/g, '').length;
  letterCounts.set(message.key, written);
  return Object.values(message.values ?? {}).reduce<number>(
    (total, value) =>
      total + (typeof value === 'object' && 'key' in value ? letters(value) : LETTERS_IN_A_NUMBER_OR_NAME),
    written,
  );
}

const speech = (message?: Message): number => (message ? letters(message) / LETTERS_A_SECOND : 0);

/** The seconds that each view stays, for a child who hears every line out before she taps. */
export function newClock(): (view: View) => number {
  let lastKey = '';
  return ({ key, phase, display, event, prompt }) => {
    const isSame = key === lastKey;
    const said = isSame ? 0 : speech(display?.say);
    lastKey = key;
    switch (phase) {
      case 'question':
        return said + ((isSame && NEXT_MOVE[prompt?.inputKind ?? '']) || TAP);
      case 'choice':
      case 'curtain':
        return said + TAP;
      case 'praise':
      case 'fact':
        return said + CONCLUSION_PAUSE;
      case 'event':
        return Math.max(event ? animation(event.event) : 0, said);
      case 'call':
        return CALL_WINDOW;
      case 'intro':
        return said + TAP;
      case 'wait':
        return Math.max(said, BOT_PAUSE);
      case 'result':
        return 0;
    }
  };
}

const animation = (event: { readonly type: string }): number =>
  event.type === 'moved' && 'roll' in event ? HOP * Number(event.roll) : ANIMATION;
