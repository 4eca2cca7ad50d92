/** Whole numbers as printable ASCII that JSON leaves alone: one character from −32 to 31, two up to ±896. */
const ALPHABET = Array.from({ length: 92 }, (_, index) => String.fromCharCode(35 + index))
  .join('')
  .replace('\\', '');
/** The first 64 characters end a number; the others say that more follows. */
const ENDING = 64;
const GOING_ON = ALPHABET.length - ENDING;

/** By character code. */
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));

function packOne(number: number): string {
  const whole = Math.round(number) || 0;
  const folded = whole < 0 ? -2 * whole - 1 : 2 * whole;
  let text = ALPHABET.charAt(folded % ENDING);
  for (let rest = Math.floor(folded / ENDING); rest > 0; rest = Math.floor((rest - 1) / GOING_ON))
    text = ALPHABET.charAt(ENDING + ((rest - 1) % GOING_ON)) + text;
  return text;
}

export const pack = (numbers: readonly number[]): string => numbers.map(packOne).join('');

export function unpack(text: string): number[] {
  const numbers: number[] = [];
  let rest = 0;
  for (let place = 0; place < text.length; place++) {
    const digit = DIGITS[text.charCodeAt(place)] ?? -1;
    if (digit < 0 || rest > 2 ** 40) throw new RangeError('Not a packed number');
    if (digit >= ENDING) rest = rest * GOING_ON + digit - ENDING + 1;
    else {
      const folded = rest * ENDING + digit;
      numbers.push(folded % 2 ? -(folded + 1) / 2 : folded / 2);
      rest = 0;
    }
  }
  if (rest > 0) throw new RangeError('The last number is cut short');
  return numbers;
}
