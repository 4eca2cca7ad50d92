import type { ThingId } from './things';

export type Spray = 'heart' | 'note' | 'drop' | 'rain' | 'flame' | 'leaf' | 'sparkle' | 'puff';

/** Two things that react when they are put together. The guest then stays by its host, and goes where that goes. */
export interface Pair {
  readonly guest: ThingId;
  readonly host: ThingId;
  /** Where the guest stays, in the host's radii from its middle. */
  readonly at: readonly [across: number, down: number];
  /** What flies about when they meet. */
  readonly spray: Spray;
  /** The host is this many times its size for as long as the guest stays. */
  readonly grows?: number;
  /** The guest stands behind the host, and so seems to sit in it. */
  readonly isBehind?: boolean;
  /** The host's candles burn. */
  readonly lights?: boolean;
}

export const PAIRS: readonly Pair[] = [
  { guest: 'me', host: 'unicorn', at: [0.42, -0.5], spray: 'sparkle', isBehind: true, grows: 1.3 },
  { guest: 'me', host: 'whale', at: [-0.25, -0.9], spray: 'drop', grows: 1.3 },
  { guest: 'me', host: 'sailboat', at: [-0.7, 0.05], spray: 'heart', isBehind: true, grows: 1.7 },
  { guest: 'me', host: 'rocket', at: [-0.45, -0.65], spray: 'sparkle', isBehind: true, grows: 1.7 },
  { guest: 'me', host: 'cloud', at: [0, -0.85], spray: 'puff', isBehind: true, grows: 1.3 },
  { guest: 'cap', host: 'drum', at: [0, -1.2], spray: 'note', grows: 1.3 },
  { guest: 'duck', host: 'cap', at: [-1.5, 0.3], spray: 'heart' },
  { guest: 'duck', host: 'whale', at: [-0.2, -1.4], spray: 'drop' },
  { guest: 'cloud', host: 'tree', at: [-0.2, -1.2], spray: 'leaf', grows: 1.2 },
  { guest: 'cloud', host: 'sunflower', at: [0, -1.6], spray: 'rain', grows: 1.7 },
  { guest: 'cloud', host: 'mushroom', at: [0, -1.7], spray: 'rain', grows: 2 },
  { guest: 'ladybird', host: 'sunflower', at: [0.5, -0.75], spray: 'heart' },
  { guest: 'butterfly', host: 'sunflower', at: [-0.7, -0.8], spray: 'heart' },
  { guest: 'butterfly', host: 'unicorn', at: [-0.85, -0.95], spray: 'sparkle' },
  { guest: 'dragon', host: 'cake', at: [1.7, -0.4], spray: 'flame', lights: true, grows: 1.3 },
  { guest: 'dragon', host: 'snowman', at: [2.6, -0.9], spray: 'drop', grows: 0.65 },
  { guest: 'dragon', host: 'castle', at: [0.75, -0.95], spray: 'flame' },
  { guest: 'gem', host: 'dragon', at: [-0.9, 0.25], spray: 'sparkle' },
  { guest: 'crown', host: 'me', at: [0, -1.05], spray: 'sparkle' },
  { guest: 'crown', host: 'duck', at: [0.25, -0.85], spray: 'sparkle', grows: 1.4 },
  { guest: 'cake', host: 'me', at: [1.25, 0.35], spray: 'heart' },
  { guest: 'kite', host: 'me', at: [-0.9, -1.3], spray: 'puff' },
  { guest: 'strawberry', host: 'cake', at: [-0.85, 0.45], spray: 'heart' },
  { guest: 'snail', host: 'strawberry', at: [1.15, 0.3], spray: 'heart', grows: 1.4 },
  { guest: 'snail', host: 'mushroom', at: [0, -1.35], spray: 'heart', grows: 1.3 },
  { guest: 'owl', host: 'tree', at: [0.35, -0.3], spray: 'leaf' },
  { guest: 'owl', host: 'moon', at: [-0.15, -0.1], spray: 'note', grows: 1.6 },
  { guest: 'star', host: 'moon', at: [-0.7, -0.65], spray: 'sparkle', grows: 1.2 },
  { guest: 'unicorn', host: 'rainbow', at: [0, -1.1], spray: 'sparkle' },
  { guest: 'balloon', host: 'house', at: [-0.6, -0.85], spray: 'heart', isBehind: true },
  { guest: 'wand', host: 'cap', at: [0.85, 0], spray: 'sparkle', grows: 1.6 },
  { guest: 'wand', host: 'duck', at: [-0.8, -0.4], spray: 'sparkle', grows: 2.2 },
  { guest: 'snowman', host: 'house', at: [1.05, 0.5], spray: 'puff' },
  { guest: 'sun', host: 'rainbow', at: [0.85, -0.55], spray: 'sparkle', isBehind: true, grows: 1.3 },
];

/** In either order. */
export const pairOf = (one: ThingId, other: ThingId | undefined): Pair | undefined =>
  PAIRS.find(({ guest, host }) => (guest === one && host === other) || (guest === other && host === one));
