import { language } from '../../i18n/index';

const STYLES = {
  day: { day: 'numeric', month: 'short' },
  date: { day: 'numeric', month: 'long', year: 'numeric' },
  moment: { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** `at` is in seconds since 1970, as are all times here. */
export const dateText = (at: number, style: keyof typeof STYLES): string =>
  new Date(at * 1000).toLocaleString(language.value, STYLES[style]);

function localIso(at: number): string {
  const offset = new Date(at * 1000).getTimezoneOffset() * 60;
  return new Date((at - offset) * 1000).toISOString();
}

/** 2026-09-01 and 10:30 on this device's clock: the forms that Excel reads in every language. */
export const isoDay = (at: number): string => localIso(at).slice(0, 10);
export const isoTime = (at: number): string => localIso(at).slice(11, 16);

/** The midnight that began the day `days` before `now`, which is in milliseconds. */
export function midnightBefore(now: number, days: number): number {
  const today = new Date(now);
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - days).getTime() / 1000;
}

export const datedName = (stem: string, extension: string): string =>
  `caps-and-cauldrons-${stem}-${isoDay(Date.now() / 1000)}.${extension}`;
