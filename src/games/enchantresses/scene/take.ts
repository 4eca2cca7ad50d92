import { easeInOut, mix, thereAndBack } from '../../../render/easing';
import { scaled } from '../../../render/sprite';
import type { Theatre } from '../../../render/theatre';
import { playLayout } from '../play-layout';
import { draw } from './draw';
import { HELD } from './draw-play';
import type { StagedPicture } from './echo';
import { travel } from './motions';
import { TOKEN_BACK } from './props';

/** One event being acted out. */
export interface Take {
  readonly theatre: Theatre;
  readonly before: StagedPicture;
  readonly after: StagedPicture;
}

type Flight = readonly [from: string, to: string];

export const arrive = ({ theatre, after }: Take, ms: number): Promise<void> =>
  travel(theatre, draw(after, theatre.box), { ms });

/** Sends tokens from one key's place to another's. They swell on the way, so that the eye can follow. */
export async function fly({ theatre, after }: Take, flights: readonly Flight[], ms: number): Promise<void> {
  const sprites = draw(after, theatre.box);
  const size = playLayout(after.view.rounds.seats, theatre.box).die.radius * 1.3;
  const ends = flights.map(([from, to]) => [theatre.get(from), sprites.find(({ key }) => key === to)] as const);
  flights.forEach(([from]) => theatre.remove(from));
  const rest = sprites.filter(({ key }) => flights.every(([, to]) => key !== to));
  await Promise.all([
    travel(theatre, rest, { ms }),
    ...ends.map(async ([start, end], index) => {
      if (!start?.width || !end?.width) return;
      const [first, last] = [start.width, end.width];
      const width = Math.max(size, first, last);
      // An open hand's last token is not the one that she chose, so whatever leaves a hand flies face down.
      theatre.add({ ...start, key: end.key, width, art: start.key === HELD ? start.art : TOKEN_BACK });
      await theatre.animate(ms, (time) => {
        const [share, lift] = [easeInOut(time), thereAndBack(time)];
        theatre.set(end.key, {
          x: mix(start.x, end.x, share),
          // Two tokens that cross keep clear of each other.
          y: mix(start.y, end.y, share) - lift * size * (index === 0 ? 0.7 : -0.7),
          ...scaled(mix(mix(first, last, share) / width, 1, lift)),
        });
      });
      theatre.add(end);
    }),
  ]);
}
