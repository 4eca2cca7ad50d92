import { setTimeout as delay } from 'node:timers/promises';
import { range, sum } from '../../src/core/lists.ts';
import { seededRng } from '../../src/core/rng.ts';
import { saveGame } from '../../src/progress/garden.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { openProgress } from '../../src/storage/open-progress.ts';
import { openClassLink } from '../../src/sync/class-link.ts';
import { newMembership, saveMemberships } from '../../src/sync/membership.ts';
import { madeUpResult } from './school-year.ts';

export const CLASSES = 40;
export const TABLETS_IN_CLASS = 25;
const ANSWER_MS = 5000;
const ANSWERS_IN_SESSION = 25;
const WARM_UP_MS = 15_000;
/** A whole minute holds each of the rounds that a device and the server make by the clock. */
const MEASURED_MS = 1000 * Number(process.env.BENCH_SECONDS ?? 60);

async function until(isSo, most = 60_000) {
  for (const end = Date.now() + most; !isSo() && Date.now() < end;) await delay(50);
}

/** A device with the page's own store and sync code. `onStored` hears of each key as it is written. */
async function openDevice(school, classNumber, role, onStored = () => {}) {
  const plain = memoryStorage();
  const store = openProgress({ ...plain, set: (key, text) => (onStored(key), plain.set(key, text)) });
  const { site, joined } = await school.join(classNumber, role);
  const membership = newMembership(joined, role);
  saveMemberships(plain, [membership]);
  return { store, link: openClassLink(site, store, membership) };
}

/** One child's play: lesson after lesson, with a moment at the result between them. */
function playerAt({ store, link }, child, rng) {
  // She is somewhere in her first lesson, so that they do not all end at once.
  let count = rng.int(0, ANSWERS_IN_SESSION - 1);
  let startedAt = Date.now() / 1000;
  const resultOf = (session, index) => ({ ...madeUpResult(rng), child, session, index, at: Date.now() / 1000 });
  for (const index of range(0, count - 1)) store.addAttempt(resultOf(`${child}-0`, index));

  return () => {
    const [round, index] = [Math.floor(count / ANSWERS_IN_SESSION), count++ % ANSWERS_IN_SESSION];
    const [session, lesson, game] = [`${child}-${round}`, `lesson-${round}`, 'caps-race'];
    const completed = index === ANSWERS_IN_SESSION - 1;
    if (index === 0) startedAt = Date.now() / 1000;
    saveGame(store, { child, session, lesson, game, completed, at: startedAt, seconds: 5 * index });
    store.addAttempt(resultOf(session, index));
    link.setPlaying(completed ? null : { children: [child], game, lesson, trouble: null });
    return `visit:${child}:${session}`;
  };
}

/** A school's day. `school.meter()` starts measuring its processes, and returns what ends that. */
export async function playSchool(school) {
  const rng = seededRng(1);
  const [sentAt, delays] = [new Map(), []];
  function onStored(key) {
    if (sentAt.has(key)) delays.push(performance.now() - sentAt.get(key));
    sentAt.delete(key);
  }

  const teachers = await Promise.all(
    range(0, CLASSES - 1).map((number) => openDevice(school, number, 'teacher', onStored)),
  );
  const seats = teachers.flatMap((teacher, number) =>
    range(1, TABLETS_IN_CLASS).map((place) => ({ teacher, number, child: `c${number}n${place}` })),
  );
  for (const { teacher, child } of seats) teacher.store.addChild({ avatar: 'fox', name: `Child ${child}` }, child);
  await until(() => teachers.every(({ link }) => link.hasPulled.value && link.unsent.value === 0));
  const tablets = await Promise.all(seats.map(({ number }) => openDevice(school, number, 'tablet')));
  await until(() => tablets.every(({ link }) => link.hasPulled.value));

  let [isMeasuring, isOver] = [false, false];
  const playing = seats.map(async ({ child }, place) => {
    const { store } = tablets[place];
    // A bare relay sends no class.
    if (store.children().length === 0)
      store.records.put(`child:${child}:`, seats[place].teacher.store.records.text(`child:${child}:`));
    const answer = playerAt(tablets[place], child, rng);
    for (await delay(rng.int(0, ANSWER_MS)); !isOver; await delay(ANSWER_MS)) {
      const now = performance.now();
      const key = answer();
      if (isMeasuring && !sentAt.has(key)) sentAt.set(key, now);
    }
  });
  await delay(WARM_UP_MS);
  isMeasuring = true;
  const readMeter = school.meter();
  await delay(MEASURED_MS);
  const used = readMeter();
  isOver = true;
  await Promise.all(playing);
  await until(() => sentAt.size === 0, 20_000);

  const answersIn = ({ store }, child) => store.history(child).attempts.length;
  const lost = sum(
    seats.map(({ teacher, child }, place) => answersIn(tablets[place], child) - answersIn(teacher, child)),
  );
  for (const { link } of [...teachers, ...tablets]) link.close();
  return { ...used, delays, lost, seconds: MEASURED_MS / 1000 };
}
