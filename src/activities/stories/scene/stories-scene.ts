import type { Circle, Point } from '../../../core/geometry';
import { last } from '../../../core/lists';
import { addSpot, takeSpot } from '../../../learning/answers/heap';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import { lawnSvg } from '../../scene/lawn';
import { alike, cards, grid, heapOf, laidOf, numbered, places, row, scenery, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { CREATURES, MINUS, PLUS, type Story } from '../story';
import { STORY_ART } from './art';

const VOICES = { duck: 'quack', butterfly: 'twinkle', snail: 'squeak' } as const;
const WAITING = { x: 30, y: 86 };

/** How many are on stage at this point of the story. */
function countIn({ told, starts }: Story, work: Work): number {
  if (work.telling !== null || work.state === 'waiting') return told[work.telling ?? 0] ?? 0;
  if (starts.length === 0) return last(told);
  const question = Math.min(work.answers.length, starts.length - 1);
  return heapOf(work, starts[question] ?? 0, question);
}

export class StoriesScene extends ActivityScene<Story> {
  constructor() {
    super('stories');
  }

  protected art = () => STORY_ART;

  protected override pictures = () => CREATURES;

  protected override ground(): string {
    return lawnSvg(this.box);
  }

  protected override stretch(): Point {
    return { x: 1, y: 1 };
  }

  /** It draws back to make room for a sum's cards. */
  private get home(): Circle {
    return this.setup.cards.length > 0 ? { x: 50, y: 32, radius: 40 } : { x: 50, y: 39, radius: 47 };
  }

  private placesFor(count: number): Circle[] {
    const { home, setup } = this;
    if (setup.others) return grid(count, { x: 50, y: home.y + 8 }, 8.2, 10, 10);
    const pitch = home.radius * (setup.room > 15 ? 0.255 : setup.room > 10 ? 0.29 : 0.325);
    return grid(count, home, pitch, 5, setup.room).map((place) => ({ ...place, radius: pitch / 2 }));
  }

  protected layout(setup: Story, work: Work): Thing[] {
    const { creature: art, starts, ends, first, others } = setup;
    const count = countIn(setup, work);
    const isActing = work.state === 'open' && work.telling === null && work.answers.length < starts.length;
    const hasBegun = work.answers.length > 0 || starts[0] !== 0;
    const from = starts.length > 0 ? WAITING : { x: 110, y: 20 };
    const actors = alike('actor', this.placesFor(count), { art, from, voice: VOICES[art] }).map((actor, n) => ({
      ...actor,
      spot: isActing ? takeSpot() : actor.id,
      ...(!isActing && n >= first && { delay: 140 * (n - first) }),
    }));
    const { x, y, radius } = this.home;
    return [
      { ...scenery(`home:${others ? 'butterfly' : art}`, x, y, radius), id: 'home' },
      ...alike(
        'other',
        this.placesFor(others ?? 0).map((place) => ({ ...place, y: y - 8 })),
        { art: 'butterfly', voice: 'twinkle' },
      ),
      ...actors,
      // Those who came stand in the light, and those who left leave their shadows.
      ...alike('newcomer', hasBegun ? this.placesFor(count).slice(first) : [], {
        art: 'newcomer',
        layer: 1.4,
        isScenery: true,
      }),
      ...alike('gone', hasBegun ? this.placesFor(first).slice(count).reverse() : [], {
        art,
        alpha: 0.22,
        isScenery: true,
      }),
      ...(isActing ? this.wings(work) : []),
      ...(isActing && work.wrong.length > 1
        ? places('actor', this.placesFor(ends[work.answers.length] ?? 0)).map((ring) => ({
            ...ring,
            layer: 3,
            art: 'ring',
          }))
        : []),
      ...(!isActing && work.wrong.length > 1 && work.answers.length > 0
        ? numbered(actors.slice(setup.countsFrom))
        : []),
      ...(setup.cards.length > 0 && work.telling === null && work.state !== 'waiting' ? this.sum(setup, work) : []),
    ];
  }

  private wings(work: Work): Thing[] {
    const { creature: art } = this.setup;
    return [
      ...alike('waiting', row(3, WAITING, 13.5), { art, spot: addSpot(), voice: VOICES[art] }),
      ...tick(78, WAITING.y, work),
    ];
  }

  private sum({ cards: values }: Story, work: Work): Thing[] {
    const gaps = row(3, { x: 50, y: 70 }, 16.5);
    const look = (value: number) => ({ art: 'card', label: value === PLUS ? '+' : value === MINUS ? '−' : value });
    const laid = laidOf(work, this.isTrying);
    const all = cards(values, row(values.length, { x: 50, y: 88 }, 16.5), { laid, gaps, work }, look);
    return [
      ...alike('gap', gaps, { art: 'gap', layer: 1, isScenery: true }),
      ...all.filter((_, n) => work.answers.length === 0 || laid.includes(values[n] ?? 0)),
    ];
  }

  protected override target(): Point | null {
    return this.setup.starts[0] === 0 ? this.home : null;
  }

  protected override react(change: Change): void {
    if (change === 'moved' || change === 'told') this.cue(VOICES[this.setup.creature]);
    if (change === 'asked' && this.work.answers.length > 0) this.cue('right');
    if (change === 'solved') this.cheer('actor', this.home);
  }
}
