import { avatarUrl } from '../../../art/avatars';
import { beside } from '../../../core/geometry';
import { at } from '../../../core/lists';
import { COLOURS } from '../../../core/seats';
import { loadPicture } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { bubbles, puff, sparkle } from '../../../render/effects';
import type { Piece } from '../../../render/piece';
import { circleIn } from '../areas';
import { rightWorth } from '../score';
import type { Enchantress } from './enchantress';
import type { ScoringTable } from './scoring-table';

/** The cauldron tips, and all that is in it tumbles out. */
export async function pourOut({ cauldron, tokens, hair, cards, potion }: ScoringTable): Promise<unknown> {
  const contents = [...tokens, hair];
  const pause = Math.min(70, 400 / contents.length);
  return Promise.all([
    at(cards.portraits, potion.seat).pulse(0.14),
    cauldron.flourish({
      angle: 35,
      duration: 220,
      hold: pause * contents.length + 150,
      yoyo: true,
      ease: 'Sine.easeOut',
    }),
    ...contents.map((piece, index) => {
      const { home } = piece;
      piece.place(beside(cauldron.home, 0.6, -0.4, 0.01));
      return piece.flyTo(home, {
        delay: 150 + pause * index,
        duration: 380,
        arc: cauldron.home.radius / 2,
        ease: 'Quad.easeOut',
      });
    }),
  ]);
}

/** A potion that nobody was asked about is still seen to be made: its own tokens go in, the others spoil it, then the hair. */
export async function workOut(table: ScoringTable): Promise<void> {
  const { scene, potion, bottle, tokens, hair } = table;
  const { colour } = potion;
  const worth = rightWorth(potion, scene.picture.view.scoring);
  const wrong = tokens.filter((_, index) => at(potion.tokens, index).colour !== colour);
  const right = tokens.filter((token) => !wrong.includes(token));
  const step = (pieces: readonly Piece[], strength: number) =>
    pieces.length > 0 &&
    Promise.all([bottle.fill(colour, strength, false), ...pieces.map((piece, n) => piece.bounce(25, 1, n * 50))]);

  await table.shelve();
  await step(right, worth);
  await step(wrong, Math.max(0, worth - wrong.length));
  await step([hair], potion.score ?? 0);
}

type Spell = (scene: BoardScene, drinker: Enchantress) => Promise<unknown>;

const hiccups: Spell = async (scene, drinker) => {
  for (const colour of COLOURS.slice(1)) {
    scene.cue('hiccup');
    void bubbles(scene, beside(drinker.home, 0, -0.1, 0.9), [colour], 4);
    await drinker.bounce(12);
  }
};

const floats: Spell = (scene, drinker) => {
  scene.cue('rise');
  return drinker.flourish(
    { scaleX: 1.35, scaleY: 1.05, y: 10, angle: -9, duration: 450, ease: 'Sine.easeOut' },
    { y: 0, angle: 9, duration: 380, ease: 'Sine.easeInOut', onComplete: () => scene.cue('fall') },
    { scale: 1, y: 48, angle: 0, duration: 400, ease: 'Bounce.easeOut' },
  );
};

const shrinks: Spell = (scene, drinker) => {
  scene.cue('squeak');
  return drinker.flourish(
    { scale: 0.22, duration: 260, ease: 'Back.easeIn' },
    { x: { from: -22, to: 22 }, duration: 130, yoyo: true, repeat: 1 },
    { x: 0, scale: 1, duration: 450, ease: 'Elastic.easeOut', onStart: () => scene.cue('pop') },
  );
};

const twirls: Spell = (scene, drinker) => {
  scene.cue('magic');
  void bubbles(scene, drinker.home, COLOURS, 24);
  return drinker.flourish(
    { scaleX: -1, duration: 130, yoyo: true, repeat: 2 },
    { scale: 1.4, duration: 200, hold: 150, yoyo: true, ease: 'Back.easeOut' },
  );
};

/** A potion with no strength at all still does something. */
const turnsIntoFrog: Spell = async (scene, drinker) => {
  const { head } = drinker;
  const own = head.frame.name;
  const restore = () => head.active && head.draw(own);
  scene.events.once('rest', restore);
  head.draw(own === 'avatar:frog' ? 'avatar:chick' : 'avatar:frog');
  void puff(scene, beside(drinker.home, 0, 0, 0.8), 14);
  scene.cue('bubble');
  await drinker.bounce(22, 3);
  void puff(scene, beside(drinker.home, 0, 0, 0.8), 14);
  scene.events.off('rest', restore);
  restore();
};

export function loadSpells(scene: BoardScene): void {
  for (const id of ['frog', 'chick'])
    loadPicture(scene, `avatar:${id}`, avatarUrl(id), scene.box.height * 0.2 * scene.resolution);
}

/** She steps up, sips her potion, and it does something to her. */
export async function drinkUp({ scene, layout, bottle, enchantresses, potion, cards }: ScoringTable, score: number) {
  const drinker = at(enchantresses, potion.seat);
  const front = beside(circleIn(layout.table), -0.1, 0.1, 0.6);
  void sparkle(scene, at(layout.cards, potion.seat).score);
  void at(cards.portraits, potion.seat).pulse(0.14);
  if (!drinker.visible) drinker.place(at(layout.cards, potion.seat).portrait).setVisible(true);
  const mist = scene.passing(scene.addArt('mist', front, 1.75).setAlpha(0)).setDepth(49);
  void scene.tween({ targets: mist, alpha: 1, duration: 300 });
  await drinker.setLayer(50).flyTo(front, { duration: 420, ease: 'Back.easeOut' });

  scene.cue('pop');
  await Promise.all([
    bottle.setLayer(51).flyTo(beside(front, 0.52, -0.18, 0.5), { duration: 300 }),
    bottle.flourish({ angle: -100, duration: 300, hold: 280, yoyo: true, ease: 'Sine.easeInOut' }),
    scene.wait(300).then(() => scene.cue('bubble')),
  ]);
  void bottle.flyTo(bottle.stand);
  drinker.setPose('surprised');
  await (score === 0 ? turnsIntoFrog : at([twirls, hiccups, floats, shrinks], score % 4))(scene, drinker);
  void scene.tween({ targets: mist, alpha: 0, duration: 250 }).then(() => mist.destroy());
}
