import { dieSvg } from '../../../art/pieces';
import { at, last, range } from '../../../core/lists';
import { easeInOut, mix, thereAndBack } from '../../../render/easing';
import type { Theatre } from '../../../render/theatre';
import { between, hopsOf, type Place } from '../layout';
import type { Moved } from '../turn';
import { capKey, fenceKey, standOf, standOn, tallyKey, type Stand } from './caps';
import { DIE, drawTable } from './draw';
import { bareNumber, numberKey, plaque } from './numbers';
import { campOnTurn, isBarrier, pileOn, type Table } from './table';

const HOP_MS = 260;
const SLIDE_MS = 400;
/** The share of a hop that is spent in the air; the rest is the squash. */
const AIRBORNE = 0.72;
const COUNT = 'count';

/** One cap jumps from where it is to `to`: it stretches in the air and squashes as it lands. */
export async function jump(
  theatre: Theatre,
  key: string,
  to: Stand,
  height: number,
  ms = HOP_MS,
  spins = 0,
): Promise<void> {
  const cap = theatre.get(key);
  if (!cap) return;
  const { x, y, scaleX = 1, width = to.width } = cap;
  // A cap on the top row must not leave the canvas.
  const arc = Math.min(height, Math.max(height / 4, (y + to.y) / 2 - to.width));
  await theatre.animate(ms, (time) => {
    const flight = Math.min(1, time / AIRBORNE);
    const squash = flight < 1 ? -0.1 * thereAndBack(flight) : 0.2 * thereAndBack((time - AIRBORNE) / (1 - AIRBORNE));
    const size = mix(scaleX, to.width / width, flight);
    // A somersault turns about the waist, not the foot.
    const [turn, waist] = [2 * Math.PI * spins * easeInOut(flight), to.width * 0.4];
    theatre.set(key, {
      x: mix(x, to.x, flight) - waist * Math.sin(turn),
      y: mix(y, to.y, flight) - arc * 4 * flight * (1 - flight) + waist * (Math.cos(turn) - 1),
      angle: (turn * 180) / Math.PI,
      scaleX: size * (1 + squash),
      scaleY: size * (1 - squash),
    });
  });
}

/** Every cap on a place jumps on the spot, `height` radii high. */
export const bounce = (
  theatre: Theatre,
  table: Table,
  place: Place,
  height: number,
  ms: number,
  spins = 0,
): Promise<unknown> =>
  Promise.all(
    pileOn(table, place).map((_, level) =>
      jump(theatre, capKey(place, level), standOf(table, place, level), table.layout.radius * height, ms, spins),
    ),
  );

/** The keys of the caps that leave a place. What marked the pile goes, and its number shows again. */
function setOut(theatre: Theatre, [before, after]: readonly [Table, Table], from: Place): string[] {
  const staying = pileOn(after, from).length;
  theatre.remove(tallyKey(from));
  if (!isBarrier(after, from)) theatre.remove(fenceKey(from));
  const { route, colour } = campOnTurn(before);
  const number = route.findIndex(({ id }) => id === from.id);
  if (staying === 0 && from.kind !== 'yard') theatre.add(bareNumber(from, number, colour));
  return range(staying, pileOn(before, from).length - 1).map((level) => capKey(from, level));
}

/** A slide is not counted, so it must not look like hops: the caps lean back and skate. */
export async function slideAlong(
  theatre: Theatre,
  tables: readonly [Table, Table],
  from: Place,
  path: readonly Place[],
): Promise<void> {
  const keys = setOut(theatre, tables, from);
  const [before, after] = tables;
  const end = last(path);
  const below = pileOn(before, end).length;
  const ways = keys.map((key, level) => [
    theatre.get(key) ?? from,
    ...path.slice(0, -1).map((place) => standOn(place, level, keys.length)),
    standOf(after, end, below + level),
  ]);
  keys.forEach((key) => theatre.raise(key));
  await theatre.animate(SLIDE_MS + HOP_MS * path.length, (time) => {
    const gone = easeInOut(time) * path.length;
    const leg = Math.min(path.length - 1, Math.floor(gone));
    const angle = (end.x < from.x ? 20 : -20) * thereAndBack(time);
    ways.forEach((way, level) =>
      theatre.set(at(keys, level), { ...between(at(way, leg), at(way, leg + 1), gone - leg), angle }),
    );
  });
}

/** The caps that leave `from` hop along `path`, over any caps on the way. `onLanding` gets the hop's index. */
async function hopAlong(
  theatre: Theatre,
  [before, after]: readonly [Table, Table],
  from: Place,
  path: readonly Place[],
  onLanding: (index: number) => void,
): Promise<void> {
  const keys = setOut(theatre, [before, after], from);
  const { route, colour } = campOnTurn(before);

  for (const [index, place] of path.entries()) {
    const below = pileOn(before, place).length;
    const stand = (level: number) =>
      place === last(path) ? standOf(after, place, below + level) : standOn(place, below + level, below + keys.length);
    const height = place.radius * (below > 0 ? 1.5 : 0.9);
    const ms = index === 0 && from.kind === 'yard' ? HOP_MS * 1.6 : HOP_MS;
    keys.forEach((key) => theatre.raise(key));
    theatre.raise(COUNT);
    const landing = theatre.wait(ms * AIRBORNE).then(() => {
      theatre.cue('hop');
      theatre.add(
        plaque(
          COUNT,
          place,
          route.findIndex(({ id }) => id === place.id),
          colour,
        ),
      );
      theatre.set(numberKey(place), { alpha: 0 });
      if (index > 0) theatre.set(numberKey(at(path, index - 1)), { alpha: 1 });
      onLanding(index);
    });
    await Promise.all([landing, ...keys.map((key, level) => jump(theatre, key, stand(level), height, ms))]);
  }
}

/** With each hop, one pip of the die goes out. */
export async function actMove(theatre: Theatre, { from, to, roll }: Moved, before: Table, after: Table): Promise<void> {
  const { route } = campOnTurn(before);
  const path = hopsOf(from, to, route.length - 1).map((number) => at(route, number));
  theatre.show(drawTable({ ...before, marks: {} }));
  await hopAlong(theatre, [before, after], at(route, from), path, (index) =>
    theatre.set(DIE, { art: dieSvg(roll, index + 1) }),
  );
}
