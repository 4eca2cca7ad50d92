import { at } from '../../../core/lists';
import { pairUp } from '../../../render/pair-up';
import type { PlayLayout } from '../play-layout';
import { DEPTH } from './brewing-art';
import { faceFrame } from './drawings';
import type { EnchantressesScene } from './enchantresses-scene';
import { BACK, TokenPiece } from './token-piece';
import { tokenSlots, type TokenSlot } from './token-slots';

/** The tokens of a match, which go from hand to hand and into the cauldrons. */
export class BrewingTokens {
  private all: TokenPiece[] = [];

  constructor(
    private readonly scene: EnchantressesScene,
    private readonly layout: PlayLayout,
  ) {}

  lastOf(holder: string): TokenPiece | undefined {
    return this.all.filter((token) => token.holder === holder).pop();
  }

  /** Sends each token to its place. One that changes hands flies; the rest shuffle up. */
  deal(): Promise<unknown> {
    const { scene, layout } = this;
    const { view, marks } = scene.picture;
    const slots = tokenSlots(view, scene.echo, layout);
    const faceOf = ({ token }: TokenSlot) => (token ? faceFrame(token, marks.pips ?? true) : BACK);
    const paired = pairUp(
      this.all,
      slots,
      (token, slot) => token.holder === slot.holder && token.face === faceOf(slot),
      (token, slot) => token.holder === slot.holder,
      () => true,
    );
    for (const token of this.all) if (!paired.includes(token)) token.destroy();
    this.all = slots.map((slot, index) => paired[index] ?? new TokenPiece(scene, faceOf(slot)).setLayer(DEPTH.tokens));
    return Promise.all(
      slots.flatMap((slot, index) => {
        const token = at(this.all, index);
        const flight = token.holder === slot.holder ? {} : { arc: layout.die.radius * 0.6, duration: 520 };
        token.holder = slot.holder;
        return [token.goTo(slot.circle, flight), token.turnOver(faceOf(slot))];
      }),
    );
  }
}
