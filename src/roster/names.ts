import { sum } from '../core/lists';

const SURNAME = /^.{2,}((ов|ев|ёв|ин|ын)а?|[сц]к(ий|ая|ой)|енко|[ую]к|ян|дзе|швили|ых)$/i;
/** Given names that end as surnames do. */
const GIVEN_NAME =
  /^((ал|пол|мар|ир|кар|ар|дар|крист|екатер|катер|ангел|гал|эвел|эл|ам|мад|саб|зар|рег|альб|валент|антон|мил|адел|карол|алевт)ина|константин|валентин|вениамин|амин|жасмин|ясмина?|яков|демьян|марьян|ульян)$/i;
const PATRONYMIC = /(ович|евич|ьич|овна|евна|ична)$/i;
const INITIALS = /^(\p{L}\.?|(\p{L}\.){2}|\p{L}\.\p{L})$/u;

const isSurname = (word = '') => SURNAME.test(word) && !GIVEN_NAME.test(word);

/** Above zero when Russian endings show that the list puts surnames first, below when last, and zero when they cannot tell. */
export const surnameLead = (names: readonly (readonly string[])[]): number =>
  sum(
    names.map(([first, second, third = '']) =>
      second === undefined ? 0 : Number(isSurname(first) || PATRONYMIC.test(third)) - Number(isSurname(second)),
    ),
  );

/** "Иванова Анна Петровна" and "Smith, Ann" become "Анна Иванова" and "Ann Smith". */
export function givenNameFirst(name: string, surnameFirst: boolean): string {
  const [beforeComma, afterComma, more] = name.split(/ ?, ?/);
  if (beforeComma && afterComma && more === undefined && !/^(jr|sr|i+)\.?$/i.test(afterComma))
    return givenNameFirst(`${afterComma} ${beforeComma}`, false);
  const words = name.split(' ');
  const [first, second, third] = words;
  if (!first || !second || INITIALS.test(second)) return name;
  const patronymic = third === undefined ? -1 : surnameFirst ? 2 : 1;
  const kept = words.filter((word, place) => place !== patronymic || !PATRONYMIC.test(word));
  return (surnameFirst ? [...kept.slice(1), first] : kept).join(' ');
}

/** Drops a list's numbering or bullet, and the apostrophe that keeps Excel from reading a formula. */
export const bareName = (cell: string): string =>
  cell.replace(/^(\d{1,3}[.)] ?|\d{1,3} |[-–—•*] )(?=\D)|^'(?=[=+@-])/, '').replace(/^="(.*)"$/, '$1');
