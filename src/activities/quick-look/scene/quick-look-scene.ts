import type { Point } from '../../../core/geometry';
import { at } from '../../../core/lists';
import { COLOURS } from '../../../core/seats';
import { takeSpot } from '../../../learning/answers/heap';
import { REPLAY } from '../../../learning/ladder';
import type { Drawings } from '../../../render/atlas';
import { cardSpot } from '../../questions';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { capArt, traySvg } from '../../scene/art';
import { alike, cards, grid, heapOf, laidOf, numbered, places, row, scenery, supply, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import type { Glimpse } from '../forms';
import { cardLook, PATTERN_ART, patternOn } from './patterns';

const DISH = { x: 50, y: 39, radius: 24 };
const GAP = { x: 87, y: 46, radius: 10.5 };
const PLATE = { x: 59, y: 85 };
const BASKET = { x: 18, y: 86 };
/** Long enough for the guide to have said "Look!" */
const LIFT_MS = 900;

export class QuickLookScene extends ActivityScene<Glimpse> {
  private isLifted = false;

  constructor() {
    super('quick-look');
  }

  protected art = (): Drawings[] => [
    ...PATTERN_ART,
    [50, { ...capArt('red'), ...capArt('yellow'), ...capArt('green'), plate: traySvg(46) }],
  ];

  protected layout(setup: Glimpse, work: Work): Thing[] {
    if (work.state !== 'open') this.isLifted = false;
    if (setup.form === 'find') return this.threeCaps(setup, work);
    const pattern = at(setup.hidden, 0);
    const isCounted = work.wrong.length > 1;
    const isUp = this.isLifted || work.wrong.length > 0 || work.state === 'solved';
    const cap = isUp ? { x: 14, y: 21, radius: 13, angle: -14 } : { x: DISH.x, y: DISH.y - 6, radius: 28 };
    return [
      { ...scenery('dish', DISH.x, DISH.y, DISH.radius) },
      {
        id: 'cap',
        art: work.state === 'solved' ? 'cap:red:glad' : 'cap:red',
        ...cap,
        spot: REPLAY,
        layer: 7,
        voice: 'giggle',
      },
      ...(isUp ? patternOn(DISH, 'seen', pattern, isCounted) : []),
      ...(setup.form === 'match' ? this.cards(setup, work) : this.plate(work, pattern.count)),
    ];
  }

  private cards({ cards: patterns }: Glimpse, work: Work): Thing[] {
    const counts = patterns.map(({ count }) => count);
    const state = { laid: laidOf(work, this.isTrying), gaps: [GAP], work };
    const look = (count: number) => cardLook(at(patterns, counts.indexOf(count)));
    return [
      { ...scenery('gap', GAP.x, GAP.y, GAP.radius) },
      ...cards(counts, row(4, { x: 50, y: 83 }, 23), state, look),
    ];
  }

  private plate(work: Work, wanted: number): Thing[] {
    const onPlate = (count: number) => grid(count, { ...PLATE, y: PLATE.y - 0.4 }, 7.6, 5, 10);
    const beads = alike('hers', onPlate(heapOf(work, 0)), { art: 'bead:blue', spot: takeSpot(), from: BASKET });
    return [
      scenery('plate', PLATE.x, PLATE.y, 21.5),
      ...beads,
      ...supply('bead:blue', BASKET, 0, 4.4),
      ...tick(90, PLATE.y, work),
      ...(work.wrong.length > 1 ? [...numbered(beads), ...places('hers', onPlate(wanted))] : []),
    ];
  }

  private threeCaps({ hidden, cards: [wanted] }: Glimpse, work: Work): Thing[] {
    const caps = hidden.flatMap((pattern, place): Thing[] => {
      const dish = { x: 18 + 32 * place, y: 52, radius: 15.5 };
      const isFound = work.answers.includes(pattern.count);
      const isOpened = work.wrong.includes(pattern.count);
      const isUp = this.isLifted || isFound || work.wrong.length > 0;
      const art = `cap:${at(COLOURS, place)}${isFound ? ':glad' : ''}`;
      const spot = cardSpot(pattern.count);
      return [
        { id: `dish:${place}`, art: 'dish', ...dish, layer: 1, spot },
        {
          id: `cap:${place}`,
          art,
          x: dish.x,
          y: isUp ? 20 : 47,
          radius: isUp ? 14 : 17,
          spot,
          layer: 7,
          voice: 'giggle',
        },
        ...(isUp ? patternOn(dish, isFound ? 'seen' : `under${place}`, pattern, isOpened) : []),
      ];
    });
    return [...caps, ...(wanted ? [{ id: 'wanted', x: 50, y: 85, radius: 11, ...cardLook(wanted) }] : [])];
  }

  protected override target(): Point {
    return PLATE;
  }

  protected override react(change: Change): void {
    if (change === 'moved') this.cue('drop');
    if (change === 'solved') this.cheer('seen', DISH);
    // A move made while the cap is up ends the glimpse, so that she cannot copy bead for bead.
    if (change === 'moved' && this.isLifted) this.later(0, () => (this.isLifted = false));
    if (change !== 'asked' && change !== 'replayed') return;
    const start = change === 'asked' ? LIFT_MS : 0;
    this.later(start, () => {
      this.isLifted = true;
      this.cue('rise');
    });
    this.later(start + this.setup.milliseconds, () => {
      this.isLifted = false;
      this.cue('fall');
    });
  }
}
