import { dieSvg } from '../../../art/pieces';
import { at } from '../../../core/lists';
import { beckon, tumble } from '../../../render/die';
import { pulse, sparkle, wobble } from '../../../render/effects';
import { PIP_FACES } from '../../../render/pip-die';
import { stageOf } from '../../../render/stage';
import { cardsOf } from '../layout';
import type { RollOff } from '../rules';
import { dieKey, drawRollOff, portraitKey, sumKey } from './draw';

const CUES = { rolled: 'roll', summed: 'magic', tied: 'again', turn: null, over: 'cheer' } as const;

export const openStage = stageOf<RollOff>({
  draw: drawRollOff,
  cueOf: (event) => CUES[event.type],

  async act(theatre, event, before, after) {
    const sprites = drawRollOff(after, theatre.box);
    const cards = cardsOf(after.view, theatre.box);
    switch (event.type) {
      case 'rolled':
        return tumble(
          theatre,
          dieKey(event.seat, at(before.view.rolls, event.seat).length),
          PIP_FACES,
          dieSvg(event.roll),
        );
      case 'summed': {
        const { sum } = at(cards, event.seat);
        theatre.show(sprites);
        theatre.cue(CUES.summed);
        await Promise.all([pulse(theatre, sumKey(event.seat), 500, 0.5), sparkle(theatre, sum, sum.radius * 1.6)]);
        return;
      }
      case 'tied': {
        const { sums } = after.view;
        theatre.cue(CUES.tied);
        await Promise.all(
          sums.flatMap((sum, seat) => (sum === sums[event.seat] ? [wobble(theatre, sumKey(seat), 700, 20)] : [])),
        );
        return;
      }
      case 'turn':
        theatre.show(sprites);
        return pulse(theatre, portraitKey(event.seat), 320);
      case 'over': {
        const { portrait } = at(cards, at(event.winners, 0));
        await theatre.glide(sprites, { ms: 600 });
        theatre.cue(CUES.over);
        return sparkle(theatre, portrait, portrait.radius * 1.8, 700);
      }
    }
  },

  async linger(theatre, { view }) {
    const { turn } = view.rounds;
    const next = dieKey(turn, at(view.rolls, turn).length);
    if (theatre.get(next)) await beckon(theatre, next);
  },
});
