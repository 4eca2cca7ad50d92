import { PAINT } from '../../../art/palette';
import type { Point } from '../../../core/geometry';
import { sum } from '../../../core/lists';
import { takeSpot } from '../../../learning/answers/heap';
import type { Drawings } from '../../../render/atlas';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { capArt, traySvg } from '../../scene/art';
import { alike, cards, grid, heapOf, laidOf, places, row, scenery, supply, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import type { Bond } from '../forms';
import { HOUSE_ART, HOUSE_X, houseLayout, UPPER } from './house';

const BEADS = { x: 33, y: 44 };
const CAP = { x: 77, y: 43 };
const PLATE = { x: 59, y: 85 };
const BASKET = { x: 18, y: 86 };

export class UnderTheCapScene extends ActivityScene<Bond> {
  constructor() {
    super('under-the-cap');
  }

  protected art = (): Drawings[] => [
    ...HOUSE_ART,
    [94, { tray: traySvg(48, PAINT.lilac, 1.8) }],
    [44, { ...capArt('green'), plate: traySvg(46) }],
  ];

  protected override stretch(): Point {
    return { x: 1, y: 1 };
  }

  protected layout(setup: Bond, work: Work): Thing[] {
    if (setup.form === 'house') return houseLayout(setup, work, this.isTrying);
    return setup.form === 'hidden' ? this.hiding(setup, work) : this.pairing(setup, work);
  }

  /** Her answer is tried in the places that the hidden beads have left: too many spill over, and too few leave gaps. */
  private hiding({ whole, seen, cards: numbers }: Extract<Bond, { form: 'hidden' }>, work: Work): Thing[] {
    const { isTrying } = this;
    const isSolved = work.state === 'solved';
    const isTold = work.state === 'waiting' || work.telling !== null;
    const room = grid(whole, BEADS, 9.6);
    const laid = laidOf(work, isTrying);
    const hers = numbers.length > 0 ? (isTrying ? (laid[0] ?? 0) : 0) : heapOf(work, 0);
    const spilt = grid(Math.max(0, seen + hers - whole), { x: 50, y: 70.5 }, 4.8, 20);
    const onPlate = grid(hers, { ...PLATE, y: PLATE.y - 0.4 }, 7.6, 5, 10);
    const isOpen = isSolved || work.wrong.length > 1;
    const cap = isSolved
      ? { x: 85, y: 14, radius: 11.5, angle: 14 }
      : { ...CAP, radius: 18.5, alpha: isOpen ? 0.35 : 1 };
    const gap = { x: CAP.x - (isSolved ? 11 : 0), y: 11, radius: 8 };
    return [
      scenery('tray', 50, 45, 47),
      { id: 'whole', art: 'card', x: BEADS.x, y: 12, radius: 8.5, label: whole },
      ...alike('bead', room.slice(0, isTold ? whole : seen), { art: 'bead:red', from: { ...CAP, y: CAP.y + 8 } }),
      { id: 'cap', art: isSolved ? 'cap:green:glad' : 'cap:green', ...cap, layer: 7, voice: 'giggle' },
      ...(isOpen ? alike('hidden', grid(whole - seen, { ...CAP, y: CAP.y + 3 }, 8.6, 3), { art: 'bead:red' }) : []),
      ...(work.wrong.length > 0 || isSolved ? places('bead', room.slice(seen)) : []),
      ...alike('hers', isTrying ? [...room.slice(seen), ...spilt].slice(0, hers) : onPlate, {
        art: 'bead:blue',
        spot: takeSpot(),
        from: BASKET,
      }),
      ...(isTold
        ? []
        : numbers.length > 0
          ? [
              { ...scenery('gap', gap.x, gap.y, gap.radius) },
              ...cards(numbers, row(6, { x: 50, y: 86 }, 16), { laid, gaps: [gap], work }),
            ]
          : [
              scenery('plate', PLATE.x, PLATE.y, 21.5),
              ...supply('bead:blue', BASKET, 0, 4.4),
              ...tick(90, PLATE.y, work),
            ]),
    ];
  }

  /** Each card that she lays brings its beads. */
  private pairing({ whole, cards: numbers, showsPlaces }: Extract<Bond, { form: 'pair' }>, work: Work): Thing[] {
    const laid = laidOf(work, this.isTrying);
    const gaps = [15, 41].map((x) => ({ x, y: 14, radius: 8.6 }));
    const isShown = showsPlaces || work.wrong.length > 0 || work.state === 'solved';
    const room = grid(whole, { x: 50, y: 49 }, 13.5);
    const beads = [...room, ...grid(Math.max(0, sum(laid) - whole), { x: 50, y: 71 }, 6, 10)];
    const [first = 0, second = 0] = isShown ? laid : [];
    return [
      { ...scenery('tray', 50, 49.5, 42) },
      ...alike('gap', gaps, { art: 'gap', layer: 1, isScenery: true }),
      ...alike(
        'sign',
        [28, 54].map((x) => ({ x, y: 13.5, radius: 7 })),
        { art: 'none', isScenery: true },
      ).map((sign, n) => ({ ...sign, label: n ? '=' : '+' })),
      {
        id: 'cap',
        art: work.state === 'solved' ? 'cap:green:glad' : 'cap:green',
        x: 87,
        y: 14,
        radius: 9,
        voice: 'giggle',
      },
      { id: 'whole', art: 'card', x: 67, y: 14, radius: 8.6, label: whole },
      ...places('bead', room),
      ...alike('bead', beads.slice(0, first), { art: 'bead:red', from: gaps[0] }),
      ...alike('hidden', beads.slice(first, first + second), { art: 'bead:blue', from: gaps[1] }),
      ...cards(numbers, row(numbers.length, { x: 50, y: 86 }, 18.5), { laid, gaps, work }),
    ];
  }

  protected override target(): Point | null {
    return { house: UPPER, hidden: PLATE, pair: null }[this.setup.form];
  }

  protected override react(change: Change): void {
    const { setup, work } = this;
    if (change === 'moved') this.cue('drop');
    if (change === 'wrong') void this.things.get('cap')?.wobble(8);
    if (change === 'asked' && setup.form === 'hidden') {
      this.cue('giggle');
      void this.things.get('cap')?.bounce(14);
    }
    if (change === 'asked' && work.answers.length > 0) {
      this.cue('right');
      this.cheer(`lit:${String(work.answers[work.answers.length - 1])}:`, { x: HOUSE_X, y: 60 });
    }
    if (change === 'solved')
      this.cheer(setup.form === 'house' ? 'lit' : 'hidden', setup.form === 'pair' ? { x: 50, y: 49 } : CAP);
  }
}
