import { many, pipDie } from '../../learning/faces';
import { line } from '../../learning/line';
import { capFace, narrateCapEvent } from '../caps/narration';
import { YARD } from '../caps/turn';
import type { Game } from '../game';
import { isGoal, RACE_BOARDS } from './board';
import type { Race } from './types';

export const narrateRace: Game<Race>['narrate'] = (event, view) => {
  switch (event.type) {
    case 'skipped':
      return {
        say: line(`caps:say.skipped.${event.reason}`),
        figure: [pipDie(view.roll ?? 1), capFace(view, event.seat), { kind: 'sign', sign: 'wrong' }],
      };
    case 'hit':
      return { say: line('caps:say.hit'), figure: [capFace(view, event.seat), capFace(view, event.rival)] };
    case 'bounced':
      return {
        say: line('caps:say.bounced'),
        figure: [capFace(view, event.seat), many(capFace(view, event.rival), 2)],
      };
    case 'barrier':
      return { say: line('caps:say.barrier'), figure: [many(capFace(view, event.seat), 2)] };
    case 'leapt':
      return { say: line('caps:say.leapt'), figure: [pipDie(6)] };
    case 'home':
      return { say: line('caps:say.home'), figure: [capFace(view, event.seat), { kind: 'sign', sign: 'right' }] };
    default:
      return narrateCapEvent(event, view);
  }
};

export const describeRace: Game<Race>['describe'] = (view) =>
  view.caps.flatMap((caps, seat) => {
    const who = { seat };
    const isHome = (cap: number) => isGoal(RACE_BOARDS[view.rules], cap);
    const moving = caps.filter((cap) => cap !== YARD && !isHome(cap));
    const yard = caps.filter((cap) => cap === YARD).length;
    return [
      line('caps:describe.race', { who, yard, home: caps.filter(isHome).length }),
      ...moving.map((number) => line('caps:describe.cap', { who, number })),
    ];
  });
