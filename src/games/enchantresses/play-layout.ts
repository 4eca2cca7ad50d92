import { distance, type Area, type Box, type Circle } from '../../core/geometry';
import { at, range } from '../../core/lists';
import { allSeats, byColour, COLOURS, type Colour } from '../../core/seats';
import { below, centred, inset, largest } from './areas';

export interface SeatPlace {
  /** The enchantress, from her hat to the hem of her screen, fills the square round this circle. */
  readonly enchantress: Circle;
  readonly hand: Area;
}

export interface CauldronPlace {
  readonly pot: Circle;
  /** Where a held token waits. */
  readonly hover: Circle;
  /** Where the tokens that it holds are laid out for counting. */
  readonly pile: Area;
}

export interface PlayLayout {
  readonly seats: readonly SeatPlace[];
  readonly table: Area;
  readonly cauldrons: Readonly<Record<Colour, CauldronPlace>>;
  readonly die: Circle;
  /** Where the prince waits on his horse. */
  readonly prince: Circle;
}

type Point = readonly [x: number, y: number];

/** Measured in cauldrons, with centres from the top left corner. */
interface Arrangement extends Box {
  readonly pots: readonly Point[];
  readonly die: Point;
  readonly dieRadius: number;
}

// prettier-ignore
const ARRANGEMENTS: readonly Arrangement[] = [
  // A row with the die in its middle, a horseshoe round the die, and a square.
  { width: 5, height: 1.62, pots: [[0.52, 0.62], [1.57, 0.62], [3.43, 0.62], [4.48, 0.62]], die: [2.5, 0.74], dieRadius: 0.41 },
  { width: 4.2, height: 2.16, pots: [[0.52, 0.64], [1.55, 1.16], [2.65, 1.16], [3.68, 0.64]], die: [2.1, 0.42], dieRadius: 0.39 },
  { width: 3, height: 3.3, pots: [[0.66, 0.62], [2.34, 0.62], [0.66, 2.3], [2.34, 2.3]], die: [1.5, 1.9], dieRadius: 0.4 },
];

const PILE_HEIGHT = 0.46;

/** The enchantresses stand in a row behind the table, and the cauldrons and the die are on it. */
export function playLayout(seats: number, box: Box): PlayLayout {
  const whole = inset({ x: 0, y: 0, ...box }, Math.min(box.width, box.height) * 0.012);
  const column = (whole.width * 0.97) / seats;
  const size = Math.min(column, whole.height * 0.345);
  const handHeight = Math.min(size * 0.46, whole.height * 0.125);
  const hem = whole.y + size;
  const pitch = Math.min(column, size * 2.2);

  const table = below(whole, size * 0.9);
  const cloth = below(whole, size * 0.97 + handHeight * 1.06);
  const top = inset(cloth, Math.min(cloth.width, cloth.height) * 0.05);
  const pieces = arrange(top);
  return {
    seats: allSeats(seats).map((seat) => {
      const x = box.width / 2 + (seat - (seats - 1) / 2) * pitch;
      return {
        enchantress: { x, y: hem - size / 2, radius: size / 2 },
        hand: centred(x, hem - size * 0.03 + handHeight / 2, Math.min(pitch * 0.88, size * 1.2), handHeight),
      };
    }),
    table,
    ...pieces,
    prince: roomiest(top, pieces),
  };
}

function arrange(area: Area): Pick<PlayLayout, 'cauldrons' | 'die'> {
  const unitOf = ({ width, height }: Box) => Math.min(area.width / width, area.height / height);
  const plan = largest(ARRANGEMENTS, unitOf);
  const unit = unitOf(plan);
  // Spare room spreads the pieces out, as far as they still look like one group.
  const stepX = Math.min(area.width / plan.width, unit * 1.45);
  const stepY = Math.min(area.height / plan.height, unit * 1.25);
  const place = ([x, y]: Point, radius: number): Circle => ({
    x: area.x + area.width / 2 + (x - plan.width / 2) * stepX,
    y: area.y + area.height / 2 + (y - plan.height / 2) * stepY,
    radius: radius * unit,
  });

  return {
    die: place(plan.die, plan.dieRadius),
    cauldrons: byColour((colour) => {
      const pot = place(at(plan.pots, COLOURS.indexOf(colour)), 0.5);
      const pileHeight = PILE_HEIGHT * stepY;
      return {
        pot,
        hover: { x: pot.x, y: pot.y - unit * 0.56, radius: unit * 0.25 },
        pile: centred(pot.x, pot.y + unit * 0.52 + pileHeight / 2, Math.min(stepX * 0.98, unit * 1.3), pileHeight),
      };
    }),
  };
}

/** The largest circle that the cauldrons, their piles and the die leave free. */
function roomiest(area: Area, { cauldrons, die }: Pick<PlayLayout, 'cauldrons' | 'die'>): Circle {
  const taken = Object.values(cauldrons).flatMap(({ pot, hover, pile }) => {
    const radius = pile.height * 0.6;
    return [
      pot,
      hover,
      ...[0.2, 0.5, 0.8].map((share) => ({ x: pile.x + pile.width * share, y: pile.y + pile.height / 2, radius })),
    ];
  });
  const shares = range(1, 23).map((n) => n / 24);
  const places = shares.flatMap((across) =>
    shares.map((down) => {
      const point = { x: area.x + area.width * across, y: area.y + area.height * down };
      const edge = Math.min(area.width * Math.min(across, 1 - across), area.height * Math.min(down, 1 - down));
      const gaps = [die, ...taken].map((circle) => distance(point, circle) - circle.radius);
      return { ...point, radius: Math.min(edge * 1.15, die.radius * 1.3, ...gaps) };
    }),
  );
  return largest(places, ({ radius }) => radius);
}
