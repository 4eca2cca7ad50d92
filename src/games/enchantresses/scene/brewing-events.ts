import { beside } from '../../../core/geometry';
import { at } from '../../../core/lists';
import { COLOURS, type Colour, type Seat } from '../../../core/seats';
import { sparkle } from '../../../render/effects';
import { Piece } from '../../../render/piece';
import { PRINCE_SPOT } from '../spots';
import type { Token } from '../tokens';
import type { EnchantressesEvent } from '../types';
import type { BrewingTable } from './brewing-table';
import { faceFrame } from './drawings';
import { BACK } from './token-piece';
import { handOf, HELD } from './token-slots';

const LOCKS = ['horse', 'horse', 'prince', 'horse'] as const;

export async function animateBrewing(table: BrewingTable, event: EnchantressesEvent): Promise<unknown> {
  const { scene, tokens } = table;
  const hop = (seat: Seat, times = 1) => at(table.enchantresses, seat).bounce(7, times);
  if (event.type === 'rolled') return table.die.tumble(`die:${event.face}`);
  if (event.type === 'dropped') return drop(table, event.cauldron, event.token);
  if (event.type === 'hair') return scatterHair(table);

  scene.cue(scene.cueOf(event));
  switch (event.type) {
    case 'turn':
      return Promise.all([
        table.show(),
        scene.picture.marks.lit?.includes(PRINCE_SPOT) ? table.prince.bow() : hop(event.seat),
      ]);
    case 'aimed':
      return Promise.all([table.show(), table.cauldrons[event.cauldron].squash()]);
    case 'partnered':
      return Promise.all([table.show(), hop(event.partner)]);
    case 'called':
      return Promise.all([table.show(), hop(event.seat, 2)]);
    case 'caught':
      await Promise.all([stamp(table, 'wrong'), tokens.lastOf(HELD)?.wobble(20)]);
      return table.show();
    case 'false-alarm':
      return Promise.all([table.show(), stamp(table, 'right'), hop(event.seat, 2)]);
    case 'gave':
      await table.show();
      return hop(event.to);
    case 'swapped': {
      // The two tokens look alike, so only this makes them cross.
      const [offered, reply] = [tokens.lastOf(HELD), tokens.lastOf(handOf(event.partner))];
      if (offered) offered.holder = handOf(event.partner);
      if (reply) reply.holder = handOf(event.seat);
      await Promise.all([
        table.show(),
        ...[offered, reply].map(async (token) =>
          token?.flyTo(token.home, { arc: table.die.home.radius, duration: 600 }),
        ),
      ]);
      return Promise.all([hop(event.seat), hop(event.partner)]);
    }
    case 'ready':
      return Promise.all([
        table.show(),
        ...table.enchantresses.map((_, seat) => hop(seat, 2)),
        ...Object.values(table.cauldrons).flatMap((cauldron) => [cauldron.bubble(18), cauldron.wobble(9)]),
      ]);
    default:
      return table.show();
  }
}

/** The token falls in, and then turns up on the tray where the cauldron's tokens are counted. */
async function drop(table: BrewingTable, colour: Colour, seen: Token | null): Promise<void> {
  const { scene } = table;
  const cauldron = table.cauldrons[colour];
  const token = table.tokens.lastOf(HELD);
  if (token && seen && token.face === BACK) {
    await token.turnOver(faceFrame(seen, scene.picture.marks.pips ?? true));
    await scene.wait(250);
  }
  await token?.flyTo(beside(cauldron.home, 0, -0.45, 0.12), { duration: 300, ease: 'Back.easeIn' });
  scene.cue('drop');
  token?.setFace(BACK);
  void table.show();
  await Promise.all([cauldron.splash(), token?.place(token.home).popIn(120)]);
}

/** Stamps a tick or a cross on the token that was turned over. */
async function stamp({ scene, tokens }: BrewingTable, verdict: 'right' | 'wrong'): Promise<void> {
  const token = tokens.lastOf(HELD);
  if (!token) return;
  const sign = scene.passing(new Piece(scene).place(beside(token.home, 0.8, -0.68, 0.52)));
  sign.addArt(`verdict:${verdict}`);
  await sign.popIn();
  await scene.wait(380);
  sign.destroy();
}

/** The locks meet in one point and leave it wrapped alike, so that no eye can follow the prince's. */
async function scatterHair({ scene, prince, layout, cauldrons }: BrewingTable): Promise<void> {
  const { width, height } = scene.box;
  const middle = { x: width / 2, y: height * 0.62, radius: Math.min(width, height) * 0.24 };
  const above = beside(middle, 0, -1.36, 0.36);
  const mist = scene.passing(scene.addArt('mist', middle, 1.9).setAlpha(0)).setDepth(100);
  void scene.tween({ targets: mist, alpha: 1, duration: 400, hold: 1500, yoyo: true }).then(() => mist.destroy());
  await prince.setLayer(101).gallopTo(middle, 600);

  scene.cue('magic');
  await Promise.all(
    LOCKS.map(async (hair, index) => {
      const lock = scene.passing(new Piece(scene).setLayer(102).place(beside(middle, 0, 0, 0.05)));
      const plate = lock.addArt('plate');
      const curl = lock.addArt(`hair:${hair}`, 0, 0, 80);
      await lock.flyTo(beside(above, (index - 1.5) * 2.1, 0, 1), { duration: 350, ease: 'Back.easeOut' });
      await lock.flyTo(beside(above, 0, 0, 0.4), { delay: 520, duration: 280, ease: 'Quad.easeIn' });
      plate.draw('wrapped-lock');
      curl.destroy();
      if (index === 0) void Promise.all([sparkle(scene, above), prince.gallopTo(layout.prince, 600)]);

      const colour = at(COLOURS, index);
      await lock.flyTo(layout.cauldrons[colour].hover, { duration: 420, arc: above.radius });
      await lock.flyTo(beside(cauldrons[colour].home, 0, -0.45, 0.12), { duration: 180, ease: 'Quad.easeIn' });
      lock.destroy();
      if (index === 0) scene.cue('drop');
      await cauldrons[colour].splash();
    }),
  );
}
