// Which phrases to record first, and how much of a first lesson they make up.
import { sum, unique } from '../../core/lists';
import type { Message } from '../../learning/message';
import { phraseList } from '../clip-files';
import type { Speakers } from '../contract';
import { phrasesIn, sentenceOf } from '../wording';
import { keyOfClip, phraseKey } from './keys';

/** A line, and how often it was said in simulated lessons. Seat 0 is a child's and seat 1 a robot's. */
export type Heard = readonly (readonly [times: number, line: Message])[];

export interface Line {
  /** Its share of the listening: a long line is more of a lesson than a counted number. */
  readonly weight: number;
  readonly keys: readonly string[];
  readonly hasName: boolean;
  readonly text: string;
}

export interface Wanted {
  readonly key: string;
  readonly text: string;
  /** A sentence that it is a part of, to say it with the right tune. */
  readonly within?: string;
}

/** The words of every phrase, by its key. */
export async function phrasesOfLanguage(code: string): Promise<Map<string, string>> {
  return new Map([...(await phraseList(code))].map(([clip, text]) => [keyOfClip(code, clip), text]));
}

/** `name` stands for any child's. Lines that are no longer said are left out. */
export function linesIn(heard: Heard, code: string, phrases: ReadonlyMap<string, string>, name: string): Line[] {
  const speakers: Speakers = (seat) => ({ name: seat === 0 ? name : '', avatar: 'robot' });
  return heard.flatMap(([times, line]) => {
    const texts = phrasesIn(line, speakers, (one) => one === name).map(({ text }) => text);
    const keys = unique(texts.filter((text) => text !== name).map((text) => phraseKey(code, text)));
    if (keys.length === 0 || !keys.every((key) => phrases.has(key))) return [];
    const text = sentenceOf(line, speakers);
    return { weight: times * text.length, keys, hasName: texts.includes(name), text };
  });
}

/** Each time the phrase that brings the most listening nearest to being whole. */
function mostNeeded(lines: readonly Line[], had: Set<string>): string[] {
  const order: string[] = [];
  for (;;) {
    const needs = new Map<string, number>();
    for (const { weight, keys } of lines) {
      const missing = keys.filter((key) => !had.has(key));
      for (const key of missing) needs.set(key, (needs.get(key) ?? 0) + weight / missing.length ** 2);
    }
    if (needs.size === 0) return order;
    const [key] = [...needs].reduce((best, need) => (need[1] > best[1] ? need : best));
    had.add(key);
    order.push(key);
  }
}

/** Every phrase: those of a first lesson, those of the later ones, then the rare ones. */
export function inOrder(
  phrases: ReadonlyMap<string, string>,
  first: readonly Line[],
  later: readonly Line[],
): Wanted[] {
  const had = new Set<string>();
  const lines = [...first, ...later];
  return unique([...mostNeeded(first, had), ...mostNeeded(later, had), ...phrases.keys()]).map((key) => {
    // A stress mark is a help to the synthetic voice, not to someone who speaks the language.
    const text = (phrases.get(key) ?? '').replace(/\u0301/g, '');
    const isWhole = /^\p{Lu}.*[.!?]$/u.test(text);
    const within = isWhole ? undefined : lines.find(({ keys }) => keys.includes(key))?.text;
    return { key, text, ...(within && within !== text && { within }) };
  });
}

/** The share of the listening that is wholly recorded. `named` is the share of children whose names are. */
export function coverage(lines: readonly Line[], had: ReadonlySet<string>, named: number): number {
  const whole = lines.filter(({ keys }) => keys.every((key) => had.has(key)));
  return (
    sum(whole.map(({ weight, hasName }) => weight * (hasName ? named : 1))) / sum(lines.map(({ weight }) => weight))
  );
}
