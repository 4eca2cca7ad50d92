import type { Seat } from '../core/seats';
import { message, type KeyedMessage, type Message, type MessageValue } from '../learning/message';
import { i18n, inLanguage, language } from '../i18n/index';
import type { Speakers } from './contract';
import { numeral, phrasesOf, spelledOut, splitTemplate, type Gender, type Phrase, type Vocabulary } from './phrases';

/** The namespaces that any spoken line may need. */
export const SPEECH_WORDS = ['sound', 'avatars'];

/** A line for a device's voice. Numerals are words, since a voice left to read figures guesses their gender. */
export function sentenceOf(spoken: Message, speakers?: Speakers): string {
  const nameOf = (seat: Seat) => speakers?.(seat).name || avatarOf(seat, speakers);
  return piecesOf(spoken, nameOf)
    .join(' ')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[.,:;!?…»”)]|['’]s\b)/g, '')
    .trim();
}

/** A line as clips. A player goes by her picture's name, unless her own can be said. */
export function phrasesIn(spoken: Message, speakers?: Speakers, canSay?: (name: string) => boolean): Phrase[] {
  function nameOf(seat: Seat) {
    const name = speakers?.(seat).name;
    return name && canSay?.(name) ? name : avatarOf(seat, speakers);
  }
  return phrasesOf(piecesOf(spoken, nameOf));
}

const avatarOf = (seat: Seat, speakers?: Speakers): MessageValue =>
  speakers ? message(`avatars:say.${speakers(seat).avatar}`) : '';

function piecesOf(spoken: Message, nameOf: (seat: Seat) => MessageValue): string[] {
  const vocabulary = i18n.getResourceBundle(language.peek(), 'sound') as Vocabulary;

  function ofValue(value: MessageValue, gender: Gender): string[] {
    if (typeof value === 'number') return numeral(value, gender, vocabulary);
    if (typeof value === 'string') return spelledOut(value, vocabulary);
    if ('seat' in value) {
      const name = nameOf(value.seat);
      return typeof name === 'string' ? [name] : ofValue(name, gender);
    }
    return splitTemplate(templateOf(value)).flatMap((piece) =>
      typeof piece === 'string' ? ofValue(piece, gender) : ofValue(value.values?.[piece.name] ?? '', piece.gender),
    );
  }

  return ofValue('texts' in spoken ? inLanguage(spoken.texts) : spoken, 'plain');
}

/** Empty for an unknown key, which must never be read out. */
function templateOf({ key, values }: KeyedMessage): string {
  const count = values?.count;
  const options = { lng: language.peek(), ...(typeof count === 'number' && { count }) };
  return i18n.exists(key, options) ? i18n.t(key, { ...options, skipInterpolation: true }) : '';
}
