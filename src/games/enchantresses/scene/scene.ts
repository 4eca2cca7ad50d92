import { at } from '../../../core/lists';
import { allSeats, COLOURS } from '../../../core/seats';
import type { Cue } from '../../../learning/cues';
import { beckon } from '../../../render/die';
import { thereAndBack } from '../../../render/easing';
import type { Scene } from '../../../render/scene';
import type { Theatre } from '../../../render/theatre';
import { sortedCount } from '../scoring-layout';
import { DIE_SPOT, tokenSpot } from '../spots';
import type { EnchantressesEvent } from '../types';
import { celebrate, postScore, pourOut, scatterHair } from './act-ending';
import { aim, boilOver, call, catchOut, clear, drop, give, holdOut, pair, passTurn, roll, swap } from './act-play';
import { draw } from './draw';
import { awaitsRoll, HELD } from './draw-play';
import type { Staged, StagedPicture } from './echo';
import { simmer, travel, turnOver } from './motions';
import { MINUS_ONE, RAY_DEGREES } from './props';
import type { Take } from './take';

const SIMMER_MS = 2600;

/** The sound of each event when nothing moves. */
const CUES: Record<EnchantressesEvent['type'], Cue> = {
  turn: 'hop',
  rolled: 'roll',
  aimed: 'tap',
  held: 'hop',
  dropped: 'drop',
  called: 'call',
  caught: 'bump',
  'false-alarm': 'right',
  gave: 'swap',
  partnered: 'tap',
  offered: 'hop',
  swapped: 'swap',
  ready: 'magic',
  hair: 'magic',
  opened: 'magic',
  scored: 'home',
  over: 'cheer',
};

function act(take: Take, event: EnchantressesEvent): Promise<void> {
  switch (event.type) {
    case 'turn':
      return passTurn(take, event.seat);
    case 'rolled':
      return roll(take, event.face);
    case 'aimed':
      return aim(take, event.cauldron);
    case 'held':
    case 'offered':
      return holdOut(take, event.seat);
    case 'dropped':
      return drop(take, event.cauldron, event.token);
    case 'called':
      return call(take, event.seat, event.token);
    case 'caught':
      return catchOut(take, event.seat);
    case 'false-alarm':
      return clear(take, event.seat);
    case 'gave':
      return give(take, event.seat, event.to);
    case 'partnered':
      return pair(take, event.partner);
    case 'swapped':
      return swap(take, event.seat, event.partner);
    case 'ready':
      return boilOver(take);
    case 'hair':
      return scatterHair(take);
    case 'opened':
      return pourOut(take, event.seat, event.potion);
    case 'scored':
      return postScore(take, event.seat);
    case 'over':
      return celebrate(take, event.winners.length > 0);
  }
}

async function bob(theatre: Theatre, key: string): Promise<void> {
  const { y = 0, width = 0 } = theatre.get(key) ?? {};
  await theatre.animate(SIMMER_MS, (time) => theatre.set(key, { y: y - width * 0.1 * thereAndBack(time * 6) }));
}

/** The stage has already drawn the new marks, so tokens that they sort or flip are put back, to be seen to move. */
async function followMarks(theatre: Theatre, picture: StagedPicture, previous: StagedPicture): Promise<void> {
  const { opened } = picture.view;
  if (opened.length !== previous.view.opened.length) return;
  const [now, earlier] = [at(opened, opened.length - 1), at(previous.view.opened, opened.length - 1)];
  if (sortedCount(now, picture.marks) !== sortedCount(earlier, previous.marks)) {
    theatre.show(draw(previous, theatre.box));
    await travel(theatre, draw(picture, theatre.box), { ms: 380 });
  } else if (picture.marks.flipped && !previous.marks.flipped) {
    theatre.show(draw({ ...picture, marks: { ...picture.marks, flipped: false } }, theatre.box));
    const wrong = now.tokens.flatMap(({ colour }, index) => (colour === now.colour ? [] : [tokenSpot(index)]));
    await Promise.all(wrong.map((key) => turnOver(theatre, key, MINUS_ONE)));
  }
}

function linger(theatre: Theatre, picture: StagedPicture, previous: StagedPicture): Promise<unknown> {
  if (picture.view.opened.length > 0) return followMarks(theatre, picture, previous);
  theatre.calm();
  return Promise.all([
    ...COLOURS.map((colour) => simmer(theatre, colour, SIMMER_MS)),
    bob(theatre, HELD),
    bob(theatre, 'wanted'),
    ...[
      'die-glow',
      ...allSeats(picture.view.rounds.seats).map((seat) => `sunburst:${seat}`),
      ...COLOURS.map((colour) => `shine:${colour}`),
    ].map((key) => theatre.move(key, { angle: RAY_DEGREES }, { ms: SIMMER_MS })),
    ...(awaitsRoll(picture.view) ? [beckon(theatre, DIE_SPOT)] : []),
  ]);
}

export const enchantressesScene: Scene<Staged> = {
  draw,
  act: (theatre, event, before, after) => act({ theatre, before, after }, event),
  linger,
  cueOf: (event) => CUES[event.type],
};
