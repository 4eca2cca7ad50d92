import * as v from 'valibot';
import type { Estimates } from '../learning/estimates';
import type { Child } from '../learning/progress';
import { LEVELS } from '../learning/skills';
import type { Returned } from '../planning/homework';
import { checksum } from '../progress/checksum';
import { VISIT, type VisitRecord } from '../progress/kinds/visit';
import { readText, textOf } from '../progress/records/format';
import { squeeze, unsqueeze } from './squeeze';

const FORMAT = 1;
export const MAX_RETURNED_LENGTH = 8000;
const MAX_BYTES = 100_000;

/** With a checksum, since a changed letter may still unpack. */
const sealed = (parts: readonly unknown[]) => squeeze([FORMAT, checksum(JSON.stringify(parts)), ...parts]);

function unsealed(text: string): unknown[] | 'damaged' | 'newer' {
  const all = text.length > MAX_RETURNED_LENGTH ? undefined : unsqueeze(text, MAX_BYTES);
  if (!Array.isArray(all)) return 'damaged';
  const [format, sum, ...parts] = all as unknown[];
  if (sum !== checksum(JSON.stringify(parts))) return 'damaged';
  return format === FORMAT ? parts : 'newer';
}

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
const tenths = v.pipe(v.number(), v.minValue(10), v.maxValue(70));
const sent = v.tuple([id, id, v.nullable(v.picklist(LEVELS)), v.record(v.string(), tenths)]);

/** `lessonLink` with her picture and her ratings in place of the question who is playing. */
export function homeworkLink(lessonLink: string, homework: string, child: Child, estimates: Estimates): string {
  const ratings = Object.entries(estimates).map(([skill, { rating }]) => [skill, Math.floor(rating * 10)] as const);
  const url = new URL(lessonLink);
  url.searchParams.delete('who');
  url.searchParams.set('homework', sealed([homework, child.avatar, child.pinnedLevel, Object.fromEntries(ratings)]));
  return url.href;
}

/** Enough that one lesson moves her ratings in short strides, as it would in class. */
const ANSWERS_ASSUMED = 5;

/** Reads the `homework` setting; null when it is damaged. */
export function readHomework(text: string) {
  const reading = v.safeParse(sent, unsealed(text.replace(/[^\w-]/g, '')));
  if (!reading.success) return null;
  const [homework, avatar, pinnedLevel, ratings] = reading.output;
  const estimates = Object.entries(ratings).map(
    ([skill, rating]) => [skill, { rating: rating / 10, seen: ANSWERS_ASSUMED }] as const,
  );
  return { id: homework, avatar, pinnedLevel, estimates: Object.fromEntries(estimates) };
}

/** The strokes and sets behind an answer would make the link several times as long. */
const bare = ({ visit, attempts }: VisitRecord): VisitRecord => ({
  visit: visit && { ...visit, lesson: null },
  attempts: attempts.map((attempt) => ({ ...attempt, detail: undefined, stamp: attempt.at })),
});

/** Her answers are in the fragment, which a browser never sends to the site's server. */
export function returnLink({ id: homework, plays }: Returned, site: string): string {
  const texts = plays.map((play) => [play.visit?.session, JSON.parse(textOf(VISIT, bare(play))) as unknown]);
  const lang = new URL(site).searchParams.get('lang');
  const query = new URLSearchParams({ ...(lang && { lang }), screen: 'homework' });
  return `${site.replace(/[?#].*/, '')}?${query.toString()}#${sealed([homework, ...texts])}`;
}

export type ReturnProblem = 'damaged' | 'newer';

const returned = v.tupleWithRest([id], v.tuple([id, v.unknown()]));

export function readReturned(text: string): Returned | ReturnProblem {
  const parts = unsealed(text);
  if (!v.is(returned, parts)) return parts === 'newer' ? parts : 'damaged';
  const [homework, ...texts] = parts;
  const plays: VisitRecord[] = [];
  for (const [name, record] of texts) {
    const reading = readText(VISIT, { child: '', name }, JSON.stringify(record ?? null));
    if (reading.state !== 'sound') return reading.state;
    plays.push(reading.value);
  }
  return { id: homework, plays };
}

/** A mail program breaks a long link into lines, and quotes each with a `>`. */
const MOST_LINES = 60;
export const MAX_PASTED_LENGTH = 200_000;

/** Every link in a pasted message or a whole chat. */
export const findReturned = (pasted: string): (Returned | ReturnProblem)[] =>
  pasted
    .split(/screen=homework(?:#|%23)/)
    .slice(1)
    .map((rest) => {
      let text = '';
      for (const line of rest.split(/[^\w-]+/, MOST_LINES)) {
        const reading = readReturned((text += line));
        if (reading !== 'damaged') return reading;
      }
      return 'damaged';
    });
