import { at, last } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import type { Picture } from '../../../render/contract';
import { pulse, sparkle, wobble } from '../../../render/effects';
import { stageOf } from '../../../render/stage';
import type { Theatre } from '../../../render/theatre';
import { actShared, sendOff, shakeHeads, welcome } from '../../caps/scene/acts';
import { boardDrawing } from '../../caps/scene/board';
import { fenceKey } from '../../caps/scene/caps';
import { avatarKey, DIE } from '../../caps/scene/draw';
import { bounce } from '../../caps/scene/hops';
import { capScene, SHARED_CUES } from '../../caps/scene/scene';
import { pileOn, type Table } from '../../caps/scene/table';
import type { Box } from '../../game';
import { RACE_BOARDS } from '../board';
import { raceLayout } from '../layout';
import type { Race, RaceEvent } from '../types';
import { raceGround, raceRoad } from './ground';

const CUES = {
  ...SHARED_CUES,
  skipped: 'again',
  hit: 'bump',
  bounced: 'bump',
  barrier: 'lock',
  leapt: 'magic',
  home: 'home',
} as const;

function tableOf({ view, marks, avatars }: Picture<Race>, box: Box): Table {
  const layout = raceLayout(view, box);
  const isMover = (seat: Seat) => Number(seat === view.rounds.turn);
  const caps = view.caps
    .flatMap((own, seat) => own.map((number) => ({ seat, place: at(at(layout.camps, seat).route, number) })))
    .sort((a, b) => isMover(a.seat) - isMover(b.seat));
  const barriers = layout.track.filter((circle) => {
    const pile = caps.filter(({ place }) => place === circle);
    return pile.length > 1 && at(pile, 0).seat === at(pile, 1).seat;
  });
  const board = boardDrawing(`race ${view.rules}`, layout, raceRoad(layout), () => raceGround(layout));
  return { view, marks, avatars, layout, board, capsEach: RACE_BOARDS[view.rules].caps, caps, barriers };
}

function act(theatre: Theatre, event: RaceEvent, before: Table, after: Table): Promise<unknown> {
  if (event.type === 'rolled' || event.type === 'moved' || event.type === 'turn' || event.type === 'over')
    return actShared(theatre, event, before, after);

  const placeOf = (seat: Seat, number: number) => at(at(before.layout.camps, seat).route, number);
  const yardOf = (seat: Seat) => at(before.layout.camps, seat).yard;
  const reach = before.layout.radius * 2;
  theatre.cue(CUES[event.type]);
  switch (event.type) {
    case 'skipped': {
      const hers = before.caps.filter(({ seat }) => seat === event.seat);
      const walls =
        event.reason === 'barrier' ? before.barriers.filter((place) => last(pileOn(before, place)) !== event.seat) : [];
      return Promise.all([
        wobble(theatre, DIE, 700),
        ...[...new Set(hers.map(({ place }) => place))].map((place) => shakeHeads(theatre, before, place)),
        ...walls.map((place) => pulse(theatre, fenceKey(place), 800, 0.4, 2)),
      ]);
    }
    case 'hit': {
      const from = placeOf(event.rival, event.from);
      const flight = sendOff(theatre, [before, after], from, yardOf(event.rival), (seat) => seat === event.rival);
      return Promise.all([flight, welcome(theatre, event.rival)]);
    }
    case 'bounced': {
      const from = placeOf(event.seat, event.from);
      const flight = sendOff(theatre, [before, after], from, yardOf(event.seat), (_, isTop) => isTop);
      return Promise.all([flight, pulse(theatre, fenceKey(from), 400, 0.35), welcome(theatre, event.seat)]);
    }
    case 'barrier': {
      const place = placeOf(event.seat, event.at);
      return Promise.all([pulse(theatre, fenceKey(place), 600, 0.5), sparkle(theatre, place, reach)]);
    }
    case 'leapt':
    case 'home': {
      const place = placeOf(event.seat, event.at);
      return Promise.all([
        bounce(theatre, before, place, 1.8, 700, event.type === 'leapt' ? 1 : 0),
        sparkle(theatre, place, reach, 750),
        pulse(theatre, avatarKey(event.seat), 700, 0.2, 2),
      ]);
    }
  }
}

export const openStage = stageOf(capScene<Race>(tableOf, act, CUES));
