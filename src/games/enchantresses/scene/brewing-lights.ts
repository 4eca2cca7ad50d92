import { beside, type Area, type Spots } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { byColour, COLOURS, type Seat } from '../../../core/seats';
import { Highlights } from '../../../render/highlights';
import { playSpots } from '../layout';
import type { PlayLayout } from '../play-layout';
import { cauldronSpot, DIE_SPOT, seatSpot } from '../spots';
import type { EnchantressesView } from '../types';
import { DEPTH } from './brewing-art';
import type { EnchantressesScene } from './enchantresses-scene';
import { onSwag } from './token-slots';

/** A gift and a reply are chosen out of turn, and the light follows whoever must choose. */
export function whoActs({ phase, rounds }: EnchantressesView): Seat | null {
  if (phase.kind === 'scoring') return null;
  if (phase.kind === 'gift') return phase.from;
  return phase.kind === 'reply' ? phase.partner : rounds.turn;
}

export const hasDie = ({ phase, face }: EnchantressesView): boolean => phase.kind === 'roll' || face !== null;

/** All that shows who must act, and on what. */
export class BrewingLights {
  private readonly lights: Record<'sunburst' | 'shine' | 'shadow' | 'wanted' | 'shout' | 'trail', Highlights>;
  private readonly borders: Phaser.GameObjects.Graphics;

  constructor(
    private readonly scene: EnchantressesScene,
    private readonly layout: PlayLayout,
  ) {
    this.borders = scene.add.graphics().setDepth(DEPTH.lights);
    this.lights = {
      sunburst: new Highlights(scene, 'sunburst', DEPTH.sunburst, 1.2),
      shine: new Highlights(scene, 'shine', DEPTH.lights, 1.5),
      shadow: new Highlights(scene, 'die-shadow', DEPTH.lights + 1, 1.1),
      wanted: new Highlights(scene, 'wanted', DEPTH.signs, 0.8),
      shout: new Highlights(scene, 'shout', DEPTH.signs),
      trail: new Highlights(scene, 'star-dust', DEPTH.pieces + 1),
    };
  }

  show(): void {
    const { scene, layout, lights } = this;
    const { view, marks } = scene.picture;
    const [{ phase }, { lit = [] }] = [view, marks];
    const [actor, spots] = [whoActs(view), playSpots(layout)];
    const awaitsRoll = phase.kind === 'roll' && view.face === null;
    const aimedAt = 'cauldron' in phase ? phase.cauldron : undefined;
    const { caller } = scene.echo;
    lights.sunburst.show([actor === null ? undefined : seatSpot(actor)], spots);
    lights.shine.show(
      [
        ...lit.filter((spot) => spot.startsWith('cauldron') || spot === DIE_SPOT),
        aimedAt && cauldronSpot(aimedAt),
        awaitsRoll ? DIE_SPOT : undefined,
      ],
      spots,
    );
    lights.shadow.show([hasDie(view) ? DIE_SPOT : undefined], { [DIE_SPOT]: beside(layout.die, 0, 0.25, 1) });
    lights.wanted.show(
      [phase.kind === 'hold' ? aimedAt : undefined],
      byColour((colour) => layout.cauldrons[colour].hover),
    );
    lights.shout.show(
      ['shout'],
      caller === undefined ? {} : { shout: beside(at(layout.seats, caller).enchantress, 0.7, -0.5, 0.42) },
    );
    const trail = this.trail();
    lights.trail.show(Object.keys(trail), trail);
    this.outline([
      ...layout.seats.flatMap(({ hand }, seat) => (lit.includes(seatSpot(seat)) ? hand : [])),
      ...COLOURS.flatMap((colour) => (lit.includes(cauldronSpot(colour)) ? layout.cauldrons[colour].pile : [])),
    ]);
  }

  /** Star dust that grows towards whoever is to get a token. */
  private trail(): Spots {
    const { phase, rounds } = this.scene.picture.view;
    const ends =
      phase.kind === 'gift'
        ? [phase.from, phase.to]
        : 'partner' in phase && (phase.kind === 'offer' ? [rounds.turn, phase.partner] : [phase.partner, rounds.turn]);
    if (!ends || this.scene.echo.isHandedOver) return {};
    const [from, to] = [at(ends, 0), at(ends, 1)];
    const stars = 3 + 3 * Math.abs(from - to);
    return Object.fromEntries(
      range(1, stars).map((n) => [n, onSwag(this.layout, from, to, (n + 0.5) / (stars + 2), 0.1 + (0.12 * n) / stars)]),
    );
  }

  /** A golden border round a tray, where a ring would cross the tokens that she is to count. */
  private outline(trays: readonly Area[]): void {
    this.borders.clear();
    for (const { x, y, width, height } of trays) {
      this.borders.lineStyle(height * 0.18, 0x6b3fa0).strokeRoundedRect(x, y, width, height, height * 0.23);
      this.borders.lineStyle(height * 0.11, 0xffe14d).strokeRoundedRect(x, y, width, height, height * 0.23);
    }
  }
}
