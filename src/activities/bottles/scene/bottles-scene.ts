import { bottleSvg, DROP_SVG } from '../../../art/things';
import type { Circle, Point } from '../../../core/geometry';
import { range } from '../../../core/lists';
import { addSpot, takeSpot } from '../../../learning/answers/heap';
import type { Drawings } from '../../../render/atlas';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { traySvg } from '../../scene/art';
import { alike, cards, heapOf, laidOf, numbered, places, row, scenery, supply, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { tensOf, type Shelf } from '../shelf';

const TRAYS_Y = 47;
const BASKETS = [
  { x: 21, y: 88 },
  { x: 58, y: 88 },
] as const;
const BIG_BOTTLE = { x: 33, y: TRAYS_Y, radius: 22 };
const CARDS = row(5, { x: 50, y: 87 }, 18);

export class BottlesScene extends ActivityScene<Shelf> {
  constructor() {
    super('bottles');
  }

  protected art = (): Drawings[] => [
    [62, { shelf: traySvg(86, '#fff3cf', 2.4), saucer: traySvg(166, '#fff3cf', 4.6) }],
    [46, Object.fromEntries(range(0, 10).map((drops) => [`bottle:${drops}`, bottleSvg(drops)]))],
    [23, { bottle: bottleSvg(), drop: DROP_SVG }],
  ];

  protected override stretch(): Point {
    return { x: 1, y: 1 };
  }

  private get middles(): { shelf: number; saucer: number } {
    return this.setup.isSwapped ? { shelf: 67, saucer: 19 } : { shelf: 33, saucer: 81 };
  }

  private bottlePlaces(count: number): Circle[] {
    return range(0, count - 1).map((n) => ({
      x: this.middles.shelf + ((n % 5) - 2) * 11.2,
      y: TRAYS_Y - 12 + 23 * Math.floor(n / 5),
      radius: 9.8,
    }));
  }

  /** In two columns of five from the bottom, as they lie in a bottle. */
  private dropPlaces(count: number, room = count): Circle[] {
    const left = this.middles.saucer - (room > 10 ? 10.6 : 3.5);
    return range(0, count - 1).map((n) => ({
      x: left + (n % 2) * 6.8 + Math.floor(n / 10) * 14.6,
      y: TRAYS_Y + 17 - 8.8 * Math.floor((n % 10) / 2),
      radius: 3.8,
    }));
  }

  protected layout(setup: Shelf, work: Work): Thing[] {
    const { shelf, saucer } = this.middles;
    const trays = [scenery('shelf', shelf, TRAYS_Y, 31), scenery('saucer', saucer, TRAYS_Y, 16)];
    const isNaming = setup.form === 'label' || (work.answers.length > 0 && setup.cards.length > 0);
    const things = setup.form === 'pour' ? this.pouring(setup, work) : this.shelved(setup, work, isNaming);
    return [...trays, ...things, ...(isNaming ? this.labels(setup, work) : tick(88, 88, work))];
  }

  private pouring({ start }: Shelf, work: Work): Thing[] {
    const poured = heapOf(work, 0);
    const isPouring = work.answers.length === 0;
    const mouth = { x: BIG_BOTTLE.x, y: BIG_BOTTLE.y - 20 };
    const drops = alike('drop', this.dropPlaces(start - poured, isPouring ? start : 0), {
      art: 'drop',
      from: mouth,
      voice: 'bubble',
      ...(isPouring && { spot: addSpot() }),
    });
    const bottle: Thing = {
      id: 'bottle:0',
      art: `bottle:${poured}`,
      ...BIG_BOTTLE,
      voice: 'bubble',
      ...(isPouring && { spot: takeSpot() }),
    };
    return [bottle, ...drops, ...(isPouring ? [] : this.counted([bottle], drops, work))];
  }

  private shelved({ form, start, tag }: Shelf, work: Work, isNaming: boolean): Thing[] {
    const [answer] = form === 'label' ? [] : work.answers;
    // Once she has them all, ten loose drops go into a bottle.
    const total = typeof answer === 'number' ? answer : start;
    const [tens = 0, ones = 0] = !isNaming && work.entry.length > 0 ? work.entry : [tensOf(total), total % 10];
    const movable = (pile: 0 | 1) => !isNaming && { spot: takeSpot(pile), from: BASKETS[pile] };
    const bottles = alike('bottle', this.bottlePlaces(tens), { art: 'bottle', voice: 'bubble', ...movable(0) });
    const drops = alike('drop', this.dropPlaces(ones), { art: 'drop', voice: 'bubble', ...movable(1) });
    if (isNaming) return [...bottles, ...drops, ...this.counted(bottles, drops, work)];

    const by = tag ?? 0;
    const wanted = { tens: tensOf(start) + Math.trunc(by / 10), ones: (start % 10) + (by % 10) };
    const rings = [
      ...this.bottlePlaces(wanted.tens).map((place) => ({ ...place, radius: 5.4 })),
      ...this.dropPlaces(wanted.ones, ones),
    ];
    const label = form === 'build' ? by : `${by > 0 ? '+' : '−'}${Math.abs(by)}`;
    return [
      { id: 'tag', art: 'card', x: 50, y: 10.5, radius: 8.5, label },
      ...bottles,
      ...drops,
      ...supply('bottle', BASKETS[0], 0, 8),
      ...supply('drop', BASKETS[1], 1, 4.6),
      ...this.counted(bottles, drops, work),
      ...(work.wrong.length > 1 ? places('wanted', rings).map((ring) => ({ ...ring, layer: 3, art: 'ring' })) : []),
    ];
  }

  /** After a slip the bottles are counted in tens, and after two the drops are counted on. */
  private counted(bottles: readonly Thing[], drops: readonly Thing[], { wrong, state }: Work): Thing[] {
    const necks = bottles.map((bottle) => ({ ...bottle, x: bottle.x - bottle.radius * 0.62 }));
    const isAll = wrong.length > 1 || state === 'solved';
    return [
      ...(isAll || wrong.length > 0 ? numbered(necks, 10, 10) : []),
      ...(isAll ? numbered(drops, 10 * bottles.length + 1) : []),
    ];
  }

  private labels({ form, cards: numbers }: Shelf, work: Work): Thing[] {
    const gaps = row(form === 'label' ? 2 : 1, { x: 50, y: 10.5 }, 17.5);
    const laid = laidOf(work, this.isTrying, Number(form !== 'label'));
    const hints =
      form === 'label' && work.wrong.length > 0
        ? gaps.map((gap, n) => ({
            ...gap,
            id: `hint:${n}`,
            art: n ? 'drop' : 'bottle',
            radius: n ? 3.6 : 6,
            isScenery: true,
          }))
        : [];
    return [
      ...alike('gap', gaps, { art: 'gap', layer: 1, isScenery: true }),
      ...hints,
      ...cards(numbers, CARDS, { laid, gaps, work }),
    ];
  }

  protected override target(): Point | null {
    return this.setup.form === 'pour'
      ? BIG_BOTTLE
      : this.setup.form === 'build'
        ? { x: this.middles.shelf, y: TRAYS_Y }
        : null;
  }

  protected override react(change: Change): void {
    if (change === 'moved') this.cue('bubble');
    if (change === 'moved' && this.setup.form === 'pour') void this.things.get('bottle:0')?.squash(0.05);
    if (change === 'asked' && this.work.answers.length > 0) this.cue('pop');
    if (change === 'solved') this.cheer('bottle', { x: this.middles.shelf, y: TRAYS_Y });
  }
}
