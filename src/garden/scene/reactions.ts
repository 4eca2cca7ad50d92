import { beside, distance, type Box, type Circle } from '../../core/geometry';
import type { Cue } from '../../learning/cues';
import { confetti, puff } from '../../render/effects';
import { IN_THE_AIR, Piece } from '../../render/piece';
import { placeOf, ridersOf, type Command, type Garden } from '../garden';
import { standOf } from '../layout';
import { pairOf, type Pair } from '../pairs';
import { fieldOf, type Present } from '../presents';
import { isInPond, THINGS, type ThingId } from '../things';
import { ACTS, type Pose } from './acts';
import type { GardenScene } from './garden-scene';
import { UNWRAP_MS } from './present-piece';
import { frameOf, spray } from './sprays';

export function cueOf(command: Command, garden: Garden): Cue {
  if (command.type === 'open') return 'cheer';
  if (command.type === 'wear') return 'magic';
  const thing = placeOf(garden, command.id);
  const isWet = command.type === 'move' && thing && !thing.pair && THINGS[thing.id].kind !== 'flyer' && isInPond(thing);
  return isWet ? 'splash' : ACTS[command.id].cue;
}

/** By an edge of the garden, an act goes only as far as can be seen. */
function inView(pose: Pose, { x, y, radius }: Circle, { width, height }: Box): Pose {
  const within = (offset: number, from: number, room: number) =>
    Math.max((-50 * from) / radius + 25, Math.min((50 * (room - from)) / radius - 25, offset));
  return { ...pose, x: within(pose.x ?? 0, x, width), y: within(pose.y ?? 0, y, height) };
}

function act(scene: GardenScene, id: ThingId): Promise<void> {
  const { cue, spray: kind } = ACTS[id];
  const piece = scene.pieceOf(id);
  const poses = ACTS[id].poses.map((pose) => inView(pose, piece.home, scene.box));
  scene.cue(cue);
  if (kind) spray(scene, kind, beside(piece.home, 0, -0.4, 1));
  for (const rider of ridersOf(scene.picture.view, id)) void scene.pieceOf(rider).ride(piece, poses);
  return piece.perform(poses);
}

/** Whatever stands close by is startled, the nearest first. */
function startle(scene: GardenScene, id: ThingId): void {
  const { view } = scene.picture;
  const { home } = scene.pieceOf(id);
  const moving = [id, ...ridersOf(view, id)];
  for (const other of view.things) {
    const piece = scene.pieceOf(other.id);
    const gap = distance(piece.home, home) / (piece.home.radius + home.radius);
    if (gap < 1.3 && !moving.includes(other.id)) void piece.wobble(5, gap * 200);
  }
}

async function meet(scene: GardenScene, { guest, host, spray: kind }: Pair): Promise<void> {
  scene.cue('right');
  await scene.wait(320);
  spray(scene, kind, scene.pieceOf(guest).home);
  await act(scene, guest);
  await act(scene, host);
}

async function land(scene: GardenScene, id: ThingId): Promise<void> {
  const { view } = scene.picture;
  const [piece, thing] = [scene.pieceOf(id), placeOf(view, id)];
  if (!thing) return;
  const stand = standOf(view, thing, scene.box);
  const isFalling = stand.y - piece.y > stand.radius && stand.on !== 'air';
  const flight = isFalling ? { duration: 700, ease: 'Bounce.easeOut' } : { duration: 160 };
  const flights = view.things
    .filter((each) => each === thing || ridersOf(view, id).includes(each.id))
    .map((each) => scene.pieceOf(each.id).flyTo(standOf(view, each, scene.box), flight));
  await Promise.all(flights);
  const feet = beside(stand, 0, 0.7, 1);
  if (stand.on === 'water') {
    scene.cue('splash');
    spray(scene, 'drop', feet);
  } else if (stand.on === 'grass') void puff(scene, feet);
  startle(scene, id);
  await act(scene, id);
}

/** The new thing jumps out of its box, is shown off, and flies to its place. */
async function unwrap(scene: GardenScene, present: Present): Promise<void> {
  const box = scene.present.home;
  const owner = scene.pieceOf(present.kind === 'hat' ? 'cap' : present.id);
  const prize = scene.passing(new Piece(scene).setLayer(IN_THE_AIR).place(box));
  const rays = prize.addArt('rays', 0, 0, 190);
  prize.addArt(fieldOf(present));
  scene.cue('cheer');
  void confetti(scene, box);
  if (present.kind === 'thing') void owner.popIn(UNWRAP_MS + 400);
  void prize.popIn();
  await prize.flyTo(beside(box, 0, -0.5, 1.2), { duration: 400, ease: 'Back.easeOut' });
  await scene.wait(UNWRAP_MS - 400);
  rays.destroy();
  await prize.flyTo(present.kind === 'hat' ? beside(owner.home, 0, -0.96, 0.8) : owner.home, {
    duration: 480,
    arc: 30,
  });
  prize.destroy();
  await scene.wait(present.kind === 'thing' ? 260 : 0);
  await act(scene, owner.id);
}

/** The picture is already the one after the command. */
export async function react(scene: GardenScene, command: Command): Promise<void> {
  if (command.type === 'open') return unwrap(scene, command.present);
  if (command.type === 'wear') {
    spray(scene, 'sparkle', scene.pieceOf('cap').home);
    return act(scene, 'cap');
  }
  if (command.type === 'touch') {
    startle(scene, command.id);
    return act(scene, command.id);
  }
  const pair = pairOf(command.id, command.meets);
  return pair ? meet(scene, pair) : land(scene, command.id);
}

/** Without motion, what would have flown about stands round the thing until her next touch. */
export function reactStill(scene: GardenScene, command: Command): Piece {
  const opened = command.type === 'open' && command.present.kind === 'thing' ? command.present.id : 'cap';
  const id = 'id' in command ? command.id : opened;
  const pair = command.type === 'move' ? pairOf(id, command.meets) : undefined;
  const kind = pair?.spray ?? ACTS[id].spray ?? 'note';
  const marks = new Piece(scene).setLayer(IN_THE_AIR).place(scene.pieceOf(id).home);
  for (const x of [-58, -30, 30, 58]) marks.addArt(frameOf(kind), x, Math.abs(x) - 88, 28);
  return marks;
}
