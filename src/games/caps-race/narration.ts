import { many, pipDie } from '../../learning/icons';
import { message } from '../../learning/message';
import { capIcon, narrateCapEvent } from '../caps/narration';
import { YARD } from '../caps/turn';
import type { Game } from '../game';
import { isGoal, raceBoardOf } from './board';
import type { Race } from './types';

export const narrateRace: Game<Race>['narrate'] = (event, view) => {
  switch (event.type) {
    case 'skipped':
      return {
        say: message(`caps:say.caps-race.skipped.${event.reason}`),
        figure: [pipDie(view.roll ?? 1), capIcon(view, event.seat), { kind: 'sign', sign: 'wrong' }],
      };
    case 'hit':
      return {
        say: message('caps:say.caps-race.hit'),
        figure: [capIcon(view, event.seat), capIcon(view, event.rival)],
      };
    case 'bounced':
      return {
        say: message('caps:say.caps-race.bounced'),
        figure: [capIcon(view, event.seat), many(capIcon(view, event.rival), 2)],
      };
    case 'barrier':
      return { say: message('caps:say.caps-race.barrier'), figure: [many(capIcon(view, event.seat), 2)] };
    case 'leapt':
      return { say: message('caps:say.caps-race.leapt'), figure: [pipDie(6)] };
    case 'home':
      return {
        say: message('caps:say.caps-race.home'),
        figure: [capIcon(view, event.seat), { kind: 'sign', sign: 'right' }],
      };
    default:
      return narrateCapEvent(event, view);
  }
};

export const describeRace: Game<Race>['describe'] = (view) =>
  view.caps.flatMap((caps, seat) => {
    const who = { seat };
    const isHome = (cap: number) => isGoal(raceBoardOf(view), cap);
    const moving = caps.filter((cap) => cap !== YARD && !isHome(cap));
    const yard = caps.filter((cap) => cap === YARD).length;
    return [
      message('caps:describe.race', { who, yard, home: caps.filter(isHome).length }),
      ...moving.map((number) => message('caps:describe.cap', { who, number })),
    ];
  });
