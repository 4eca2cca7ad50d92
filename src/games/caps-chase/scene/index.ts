import { at, repeat } from '../../../core/lists';
import type { Picture } from '../../../render/contract';
import { easeOut, overshoot } from '../../../render/easing';
import { pulse, sparkle, wobble } from '../../../render/effects';
import { scaled } from '../../../render/sprite';
import { stageOf } from '../../../render/stage';
import type { Theatre } from '../../../render/theatre';
import { slideOf, type Place } from '../../caps/layout';
import { actShared, sendOff, welcome } from '../../caps/scene/acts';
import { boardDrawing } from '../../caps/scene/board';
import { capKey, standOf } from '../../caps/scene/caps';
import { avatarKey } from '../../caps/scene/draw';
import { bounce, jump, slideAlong } from '../../caps/scene/hops';
import { MOON, PADLOCK } from '../../caps/scene/props';
import { capScene, SHARED_CUES } from '../../caps/scene/scene';
import { campOnTurn, pileOn, type Table } from '../../caps/scene/table';
import type { Box } from '../../game';
import { CHASE_BOARDS } from '../board';
import { chaseLayout } from '../layout';
import type { Chase, ChaseEvent } from '../types';
import { chaseGround, chaseRoad } from './ground';

const CUES = {
  ...SHARED_CUES,
  slid: 'swap',
  covered: 'bump',
  rescued: 'free',
  freed: 'free',
  locked: 'lock',
  'passed-over': 'again',
} as const;

function tableOf({ view, marks, avatars }: Picture<Chase>, box: Box): Table {
  const layout = chaseLayout(view, box);
  const on = (place: Place | null, seats: readonly number[]) => (place ? seats.map((seat) => ({ seat, place })) : []);
  const caps = [
    ...layout.camps.flatMap(({ yard, house }, seat) => [
      ...on(yard, repeat(seat, at(view.yards, seat))),
      ...on(house, at(view.houses, seat)),
    ]),
    ...view.stacks.flatMap(({ index, top, under }) => on(at(layout.track, index), [top, ...under].reverse())),
  ];
  const board = boardDrawing(`chase ${view.rules}`, layout, chaseRoad(layout), () => chaseGround(layout));
  return { view, marks, avatars, layout, board, capsEach: CHASE_BOARDS[view.rules].caps, caps, barriers: [] };
}

/** The newcomer rises to show whom it has caught, and comes down over them. */
async function cover(theatre: Theatre, table: Table, place: Place, caught: number): Promise<unknown> {
  const levels = pileOn(table, place).map((_, level) => level);
  await Promise.all([
    ...levels.slice(0, caught).map((level) => wobble(theatre, capKey(place, level), 400, 10)),
    ...levels
      .slice(caught)
      .map((level) => jump(theatre, capKey(place, level), standOf(table, place, level), place.radius * 2, 440)),
    theatre.wait(310).then(() => theatre.cue(CUES.covered)),
  ]);
  return Promise.all([sparkle(theatre, place, place.radius * 2, 340), bounce(theatre, table, place, 0.2, 260)]);
}

async function snapLock(theatre: Theatre, { x, y, radius }: Place): Promise<void> {
  await theatre.wait(800);
  theatre.cue(CUES.locked);
  theatre.add({ key: 'padlock', art: PADLOCK, x, y: y - radius * 0.3, width: radius, ...scaled(0) });
  await theatre.move('padlock', scaled(1), { ms: 260, ease: overshoot });
  await theatre.wait(100);
}

async function doze(theatre: Theatre, seat: number, { x, y, radius }: Place): Promise<void> {
  theatre.add({ key: 'moon', art: MOON, x, y, width: radius * 0.9, alpha: 0 });
  await Promise.all([
    theatre.move('moon', { x: x + radius * 0.55, y: y - radius * 0.7, alpha: 1 }, { ms: 700, ease: easeOut }),
    theatre.move(avatarKey(seat), { angle: -22, alpha: 0.6 }, { ms: 500 }),
  ]);
}

function act(theatre: Theatre, event: ChaseEvent, before: Table, after: Table): Promise<unknown> {
  const { track, camps } = before.layout;
  switch (event.type) {
    case 'slid': {
      theatre.cue(CUES.slid);
      const path = slideOf(track, event.from, event.to);
      return slideAlong(theatre, [before, after], at(track, event.from), path);
    }
    case 'covered':
      return cover(theatre, before, at(track, event.index), event.caps.length);
    case 'rescued':
    case 'freed': {
      const owner = at(event.caps, 0);
      theatre.cue(CUES[event.type]);
      const flight = sendOff(
        theatre,
        [before, after],
        at(track, event.index),
        at(camps, owner).yard,
        (seat, isTop) => seat === owner && !isTop,
      );
      return Promise.all([flight, welcome(theatre, owner)]);
    }
    case 'locked': {
      const { house } = campOnTurn(before);
      if (!house) return Promise.resolve();
      const flight = sendOff(theatre, [before, after], at(track, event.index), house, (_, isTop) => !isTop);
      return Promise.all([flight, snapLock(theatre, house), pulse(theatre, avatarKey(event.seat), 800, 0.15, 2)]);
    }
    case 'passed-over':
      theatre.cue(CUES[event.type]);
      return doze(theatre, event.seat, at(camps, event.seat).yard);
    default:
      return actShared(theatre, event, before, after);
  }
}

export const openStage = stageOf(capScene<Chase>(tableOf, act, CUES));
