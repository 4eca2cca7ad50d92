import { language } from '../../i18n/index';
import { dayOf, startOfDay, type Day } from '../../progress/calendar';

const STYLES = {
  day: { day: 'numeric', month: 'short' },
  date: { day: 'numeric', month: 'long', year: 'numeric' },
  moment: { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' },
  weekday: { weekday: 'short' },
  weekdayAndDay: { weekday: 'short', day: 'numeric', month: 'short' },
  full: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  digits: { day: '2-digit', month: '2-digit', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** `at` is in seconds since 1970, as are all times here. */
export const dateText = (at: number, style: keyof typeof STYLES): string =>
  new Date(at * 1000).toLocaleString(language.value, STYLES[style]);

/** It begins with a capital, as a heading does. */
export const dayText = (day: Day, style: keyof typeof STYLES): string =>
  dateText(startOfDay(day), style).replace(/^./, (letter) => letter.toUpperCase());

/** 10:30 on this device's clock: the form that Excel reads in every language. */
export const isoTime = (at: number): string => new Date(at * 1000).toTimeString().slice(0, 5);

export const datedName = (stem: string, extension: string): string =>
  `caps-and-cauldrons-${stem}-${dayOf(Date.now() / 1000)}.${extension}`;
