import { sum } from '../core/lists';
import { GIVEN_NAMES } from './given-names';

const SURNAME = /^(.{2,}([ое]ва?|[сц]к(ий|ая|ой)|енко|[ую]к|дзе|швили|ых)|ким|цой|пак|ли|тен|хан)$/;
/** Мартин and Арина end as Ильин and Ильина do. */
const MAYBE_SURNAME = /^.{2,}([иы]на?|ян)$/;
const PATRONYMIC = /(ович|евич|ьич|овна|евна|ична)$/i;
const INITIALS = /^(\p{L}\.?|(\p{L}\.){2}|\p{L}\.\p{L})$/u;
const SUFFIX = /^(jr|sr|i{2,3}|iv)\.?$/i;

/** From −1 for a given name to 1 for a surname. */
function surnameSign(word: string): number {
  const plain = word.toLowerCase().replace(/ё/g, 'е');
  return GIVEN_NAMES.has(plain) ? -1 : SURNAME.test(plain) ? 1 : MAYBE_SURNAME.test(plain) ? 0.25 : 0;
}

/** Above zero when a Russian name has its surname first, and below when last. At 2 either way, both words agree. */
export function leadOf([first = '', second, third = '']: readonly string[]): number {
  if (!second) return 0;
  return PATRONYMIC.test(third) && !PATRONYMIC.test(second) ? 2 : surnameSign(first) - surnameSign(second);
}

/** The same for a list, from −1 to 1. */
export const surnameLead = (names: readonly (readonly string[])[]): number =>
  sum(names.map((words) => Math.max(-1, Math.min(1, leadOf(words))))) / Math.max(1, names.length);

/** "Иванова Анна Петровна" and "Smith, Ann" become "Анна Иванова" and "Ann Smith". A comma decides the order by itself. */
export function givenNameFirst(name: string, surnameFirst: boolean): string {
  const parts = name.split(/ ?, ?/);
  const [beforeComma, afterComma, more] = parts.filter((part) => !SUFFIX.test(part));
  if (beforeComma && afterComma && more === undefined)
    return [givenNameFirst(`${afterComma} ${beforeComma}`, false), ...parts.filter((part) => SUFFIX.test(part))].join(
      ' ',
    );
  const words = name.split(' ');
  const [first, second, third] = words;
  if (!first || !second || INITIALS.test(second)) return name;
  const patronymic = third === undefined ? -1 : surnameFirst ? 2 : 1;
  const kept = words.filter((word, place) => place !== patronymic || !PATRONYMIC.test(word));
  return (surnameFirst ? [...kept.slice(1), first] : kept).join(' ');
}

/** What a child is called, from her name as an LMS shows it: "Аня Иванова", "Иванова Аня" or "Smith, Mary Ann". */
export function givenNameIn(fullName: string): string {
  const name = fullName.trim().replace(/\s+/g, ' ');
  const afterComma = name.split(/ ?, ?/).filter((part) => !SUFFIX.test(part))[1];
  if (afterComma) return afterComma.replace(/ \S+$/, (last) => (PATRONYMIC.test(last) ? '' : last));
  return givenNameFirst(name, leadOf(name.split(' ')) >= 1).split(' ')[0] ?? '';
}
