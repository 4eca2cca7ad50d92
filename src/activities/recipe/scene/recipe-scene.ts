import { beside, type Point } from '../../../core/geometry';
import { at } from '../../../core/lists';
import { COLOURS } from '../../../core/seats';
import { bubbles, puff, sparkle } from '../../../render/effects';
import { ActivityScene, type Change } from '../../scene/activity-scene';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { INGREDIENTS, type Recipe } from '../recipe';
import { RECIPE_ART } from './art';
import { BREW, PLATE, recipeLayout } from './layout';

/** What a good brew lets out. */
const SURPRISES = ['butterfly', 'kite', 'balloon', 'unicorn', 'dragon'];

const SURPRISE = { x: 79, y: 33, radius: 12 };

export class RecipeScene extends ActivityScene<Recipe> {
  private brews = 0;

  constructor() {
    super('recipe');
  }

  protected art = () => RECIPE_ART;

  protected override pictures(): string[] {
    return [...INGREDIENTS, ...SURPRISES];
  }

  /** What is in the cauldron must stay in it. */
  protected override stretch(): Point {
    return { x: 1, y: 1 };
  }

  protected layout(setup: Recipe, work: Work): Thing[] {
    const art = at(SURPRISES, this.brews % SURPRISES.length);
    const surprise = { id: 'surprise', art, ...SURPRISE, layer: 12, delay: 700, voice: 'giggle' } as const;
    return [...recipeLayout(setup, work, this.isTrying), ...(work.state === 'solved' ? [surprise] : [])];
  }

  protected override target(): Point | null {
    return { count: BREW, more: BREW, fill: PLATE, take: null, frame: null }[this.setup.form];
  }

  protected override react(change: Change): void {
    const brew = this.toWorld({ ...BREW, radius: 20 });
    if (change === 'asked') this.brews++;
    if (change === 'moved') this.cue('drop');
    if (change === 'wrong' || change === 'solved') void this.stir();
    if (change === 'wrong') {
      void this.things.get('cauldron')?.wobble(2.5, 500);
      this.later(600, () => void puff(this, beside(brew, 0, -0.9, 0.6), 9));
    }
    if (change !== 'solved') return;
    this.cue('magic');
    void bubbles(this, beside(brew, 0, -0.5, 1.2), COLOURS, 18);
    this.cheer('pot', BREW);
    this.later(800, () => void sparkle(this, this.toWorld(SURPRISE)));
  }

  /** The spoon goes once round the cauldron, and back. */
  private async stir(): Promise<void> {
    const spoon = this.things.get('spoon');
    if (!spoon || !this.hasMotion) return;
    const { x, y, radius } = this.toWorld({ ...BREW, y: BREW.y - 6, radius: 22 });
    const { home } = spoon;
    this.stopTweensOf(spoon);
    await this.tween({
      targets: spoon,
      x: [spoon.x, x + radius, x, x - radius, x, x + radius, home.x],
      y: [spoon.y, y, y - radius / 2, y, y + radius / 2, y, home.y],
      interpolation: 'catmull',
      duration: 950,
      ease: 'Sine.easeInOut',
    });
  }
}
