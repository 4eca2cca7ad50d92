import { colourDieSvg, tokenSvg } from '../../../art/pieces';
import { at } from '../../../core/lists';
import { allSeats, COLOURS, type Colour, type Seat } from '../../../core/seats';
import { tumble } from '../../../render/die';
import { easeIn, overshoot } from '../../../render/easing';
import { pulse, sparkle, wobble } from '../../../render/effects';
import { scaled } from '../../../render/sprite';
import type { Theatre } from '../../../render/theatre';
import { playLayout } from '../play-layout';
import { DIE_SPOT } from '../spots';
import type { DieFace, Token } from '../tokens';
import { draw } from './draw';
import { HELD, pileKey, potKey } from './draw-play';
import { handKey, princessKey } from './draw-seats';
import type { StagedPicture } from './echo';
import { hop, simmer, splash, squash, travel, turnOver } from './motions';
import { FACES, TOKEN_BACK, VERDICTS } from './props';
import { arrive, fly, type Take } from './take';

const lastInHand = ({ view }: StagedPicture, seat: Seat): string => handKey(seat, at(view.handSizes, seat) - 1);

const faceOf = ({ colour, strength }: Token, { marks }: StagedPicture) =>
  tokenSvg(colour, strength, marks.pips ?? true);

export async function passTurn(take: Take, seat: Seat): Promise<void> {
  take.theatre.remove(DIE_SPOT);
  await arrive(take, 300);
  take.theatre.cue('hop');
  await hop(take.theatre, princessKey(seat), 260);
}

export async function roll(take: Take, face: DieFace): Promise<void> {
  const { theatre, after } = take;
  const landed = draw(after, theatre.box).find(({ key }) => key === DIE_SPOT);
  theatre.set('die-glow', { alpha: 0 });
  theatre.set(DIE_SPOT, { width: landed?.width });
  await tumble(theatre, DIE_SPOT, FACES, colourDieSvg(face));
  theatre.set(DIE_SPOT, { angle: 0 });
  await arrive(take, 100);
}

export async function aim(take: Take, cauldron: Colour): Promise<void> {
  take.theatre.cue('tap');
  await arrive(take, 140);
  await squash(take.theatre, potKey(cauldron), 300);
}

export async function holdOut(take: Take, seat: Seat): Promise<void> {
  take.theatre.cue('hop');
  await fly(take, [[lastInHand(take.before, seat), HELD]], 520);
}

export async function drop(take: Take, cauldron: Colour, seen: Token | null): Promise<void> {
  const { theatre, before, after } = take;
  const { pot } = playLayout(after.view.rounds.seats, theatre.box).cauldrons[cauldron];
  if (seen && !before.view.echo.turnedOver) {
    await turnOver(theatre, HELD, faceOf(seen, after), 200);
    await theatre.wait(200);
  }
  await theatre.move(HELD, { y: pot.y - pot.radius * 1.35 }, { ms: 110 });
  await theatre.move(HELD, { y: pot.y - pot.radius * 0.45, angle: 70, ...scaled(0.35) }, { ms: 170, ease: easeIn });
  theatre.remove(HELD);
  theatre.cue('drop');
  const newest = pileKey(cauldron, after.view.cauldronSizes[cauldron] - 1);
  await Promise.all([arrive(take, 200).then(() => pulse(theatre, newest, 260, 0.5)), splash(theatre, cauldron)]);
}

export async function call(take: Take, caller: Seat, token: Token): Promise<void> {
  const { theatre, after } = take;
  theatre.cue('call');
  const faceDown = draw(after, theatre.box).map((sprite) =>
    sprite.key === HELD ? { ...sprite, art: TOKEN_BACK } : sprite,
  );
  await travel(theatre, faceDown, { ms: 160 });
  await Promise.all([hop(theatre, princessKey(caller), 280), pulse(theatre, 'shout', 280, 0.4)]);
  await turnOver(theatre, HELD, faceOf(token, after), 300);
}

/** Stamps a tick or a cross on the token that was turned over. */
async function stamp(theatre: Theatre, verdict: keyof typeof VERDICTS): Promise<void> {
  const { x = 0, y = 0, width = 0 } = theatre.get(HELD) ?? {};
  const place = { x: x + width * 0.4, y: y - width * 0.34, width: width * 0.52 };
  theatre.add({ key: 'verdict', art: VERDICTS[verdict], ...place, ...scaled(0) });
  await theatre.move('verdict', scaled(1), { ms: 240, ease: overshoot });
}

export async function catchOut(take: Take, seat: Seat): Promise<void> {
  const { theatre, after } = take;
  theatre.cue('bump');
  await Promise.all([stamp(theatre, 'wrong'), wobble(theatre, HELD, 340, 20)]);
  theatre.remove('verdict');
  await fly(take, [[HELD, lastInHand(after, seat)]], 480);
}

export async function clear(take: Take, seat: Seat): Promise<void> {
  const { theatre } = take;
  theatre.cue('right');
  await arrive(take, 120);
  await Promise.all([stamp(theatre, 'right'), hop(theatre, princessKey(seat), 620, 0.07, 2)]);
}

export async function give(take: Take, seat: Seat, to: Seat): Promise<void> {
  const { theatre, before, after } = take;
  theatre.cue('swap');
  await fly(take, [[lastInHand(before, seat), lastInHand(after, to)]], 580);
  await hop(theatre, princessKey(to), 240);
}

export async function pair(take: Take, partner: Seat): Promise<void> {
  take.theatre.cue('tap');
  await arrive(take, 200);
  await hop(take.theatre, princessKey(partner), 280);
}

export async function swap(take: Take, seat: Seat, partner: Seat): Promise<void> {
  const { theatre, before, after } = take;
  theatre.cue('swap');
  await fly(
    take,
    [
      [lastInHand(before, partner), lastInHand(after, seat)],
      [HELD, lastInHand(after, partner)],
    ],
    600,
  );
  await Promise.all([seat, partner].map((each) => hop(theatre, princessKey(each), 260)));
}

export async function boilOver(take: Take): Promise<void> {
  const { theatre, after } = take;
  const { seats } = after.view.rounds;
  const { cauldrons } = playLayout(seats, theatre.box);
  theatre.cue('magic');
  await arrive(take, 160);
  await Promise.all([
    ...allSeats(seats).map((seat) => hop(theatre, princessKey(seat), 700, 0.06, 2)),
    ...COLOURS.flatMap((colour) => [
      simmer(theatre, colour, 900, 12, 0.9),
      wobble(theatre, potKey(colour), 900, 9),
      sparkle(theatre, cauldrons[colour].hover, cauldrons[colour].pot.radius, 800),
    ]),
  ]);
}
