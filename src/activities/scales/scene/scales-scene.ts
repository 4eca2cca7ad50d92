import type { Point } from '../../../core/geometry';
import { at, sum } from '../../../core/lists';
import { takeSpot } from '../../../learning/answers/heap';
import { cardSpot } from '../../questions';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { alike, cards, grid, heapOf, laidOf, places, row, scenery, supply, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { LESS, MORE, SAME, SIGNS, type Weighing } from '../weighing';
import { balance, BALANCE_ART, heapOn, PIVOT, weight, weightsOn } from './balance';

const BEADS = ['bead:red', 'bead:blue'] as const;
const BASKETS = [
  { x: 24, y: 84 },
  { x: 76, y: 84 },
] as const;
const SIDES = [0, 1] as const;

/** What a number is made of, under its pan. */
function unpacked(side: 0 | 1, number: number, inTens: boolean): Thing[] {
  const x = side ? 79 : 21;
  if (!inTens) return alike(`amount${side}`, grid(number, { x, y: 65 }, 3.5, 10), { art: BEADS[side] });
  const bottles = grid(Math.floor(number / 10), { x, y: 62 }, 4.2, 9).map((place) => ({ ...place, radius: 3.9 }));
  return [
    ...alike(`tens${side}`, bottles, { art: 'bottle' }),
    ...alike(`ones${side}`, grid(number % 10, { x, y: 69.5 }, 3.6, 9), { art: 'drop' }),
  ];
}

export class ScalesScene extends ActivityScene<Weighing> {
  constructor() {
    super('scales');
  }

  protected art = () => BALANCE_ART;

  protected override stretch(): Point {
    return { x: 1, y: 1 };
  }

  /** Chocks hold the pans until she has answered; then the scales show whether she was right. */
  private get isReleased(): boolean {
    return this.isTrying || this.work.state === 'solved';
  }

  protected layout(setup: Weighing, work: Work): Thing[] {
    if (setup.form === 'rows') return this.rows(setup, work);
    return setup.form === 'beads' || setup.form === 'free' ? this.beads(setup, work) : this.weights(setup, work);
  }

  private rows({ left, right, cards: choices, isSpread }: Weighing, work: Work): Thing[] {
    const counts = [sum(left), sum(right)] as const;
    const { things, pans } = balance(this.isReleased ? counts[1] - counts[0] : null);
    const middle = choices.includes(SAME) ? 42 : 50;
    const rows = SIDES.flatMap((side): Thing[] => {
      const [count, y, spot] = [counts[side], 73 + 16 * side, cardSpot(side ? LESS : MORE)];
      const isLong =
        isSpread === true &&
        work.wrong.length === 0 &&
        (count < counts[side ? 0 : 1] || (side === 1 && count === counts[0]));
      const pitch = isLong ? Math.min(64, 6.4 * Math.max(...counts) + 8) / Math.max(1, count - 1) : 6.4;
      const lying = row(count, { x: 0, y }, 6.4).map((place, n) => ({
        ...place,
        x: middle - 32 + n * pitch,
        y: y - 0.4,
      }));
      return [
        { id: `row:${side}`, art: 'row', x: middle, y, radius: 38, layer: 1, isScenery: true },
        ...alike(`bead${side}`, this.isReleased ? heapOn(pans[side], count) : lying, { art: BEADS[side], spot }),
      ];
    });
    const same = { id: cardSpot(SAME), spot: cardSpot(SAME), art: 'card', label: '=', x: 89, y: 81, radius: 7.5 };
    return [...things, ...rows, ...(choices.includes(SAME) ? [same] : [])];
  }

  /** A whole tray is its row's button. */
  override spotAt(point: Point): string | undefined {
    const isOn = (side: number) => {
      const tray = this.things.get(`row:${side}`)?.home;
      return tray && Math.abs(point.x - tray.x) < tray.radius && Math.abs(point.y - tray.y) < tray.radius / 5;
    };
    return isOn(0) ? cardSpot(MORE) : isOn(1) ? cardSpot(LESS) : undefined;
  }

  private beads({ form, left, right }: Weighing, work: Work): Thing[] {
    const isFree = form === 'free';
    const [red = 0, blue = 0] = isFree ? work.entry : [sum(left), heapOf(work, sum(right))];
    const { things, pans } = balance(isFree || this.isReleased || work.wrong.length > 0 ? blue - red : null);
    const basket = isFree ? BASKETS[1] : { x: 42, y: 84 };
    return [
      ...things,
      ...alike('bead0', heapOn(pans[0], red), {
        art: BEADS[0],
        ...(isFree && { spot: takeSpot(0), from: BASKETS[0] }),
      }),
      ...alike('bead1', heapOn(pans[1], blue), { art: BEADS[1], spot: takeSpot(Number(isFree)), from: basket }),
      ...(isFree ? supply(BEADS[0], BASKETS[0], 0, 4.4) : tick(74, 85, work)),
      ...supply(BEADS[1], basket, Number(isFree), 4.4),
      ...(work.wrong.length > 1 ? places('bead', heapOn(pans[1], red)) : []),
    ];
  }

  private weights({ form, left, right, cards: choices }: Weighing, work: Work): Thing[] {
    const laid = laidOf(work, this.isTrying);
    const added = form === 'weight' ? sum(laid) : 0;
    const { things, pans } = balance(this.isReleased ? sum(right) + added - sum(left) : null);
    const onRight = weightsOn(pans[1], right.length + Number(form === 'weight'));
    const gap = form === 'weight' ? at(onRight, right.length) : { x: PIVOT.x, y: 35, radius: 8.4 };
    const weighed = (name: string, numbers: readonly number[], circles: typeof onRight) =>
      numbers.map((number, n) => ({ id: `${name}:${n}`, ...at(circles, n), ...weight(number) }));
    const look = (value: number) => (form === 'weight' ? weight(value) : { art: 'card', label: at(SIGNS, value) });
    const inTens = Math.max(sum(left), sum(right)) > 20;
    return [
      ...things,
      ...weighed('bead-left', left, weightsOn(pans[0], left.length)),
      ...weighed('bead-right', right, onRight),
      { ...scenery('gap', gap.x, gap.y, gap.radius * 0.92, 1.8) },
      ...cards(
        choices,
        row(choices.length, { x: 50, y: 85 }, form === 'weight' ? 18 : 22),
        { laid, gaps: [gap], work },
        look,
      ),
      ...(work.wrong.length > 0 ? [...unpacked(0, sum(left), inTens), ...unpacked(1, sum(right), inTens)] : []),
    ];
  }

  protected override target(): Point | null {
    return this.setup.form === 'beads' ? { x: 79, y: 36 } : null;
  }

  protected override react(change: Change): void {
    if (change === 'moved') this.cue('drop');
    if (change === 'wrong') this.cue('squeak');
    if (change === 'solved') this.cheer('bead', { x: PIVOT.x, y: 24 });
  }
}
