import { PAINT, SHADES } from '../../../art/palette';
import { capSvg, dieSvg, symbolSvg } from '../../../art/pieces';
import { range } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import { Arrow, Label, Piece } from '../../../ui/kit/pictures/drawing';

const PITCH = 72;
const TRACK_Y = 240;
const CAP_SIZE = 84;
const STACK_STEP = 20;

/** A picture shows five circles, at places 0 to 4. */
export const placeX = (place: number): number => 56 + place * PITCH;

interface TrackProps {
  /** The number on place 0. Circle 0 is the yard. */
  readonly first?: number;
  readonly colours?: Readonly<Record<number, Colour>>;
}

export function Track({ first, colours = {} }: TrackProps) {
  return (
    <g>
      <path d={`M${first === 0 ? placeX(1) : -2000} ${TRACK_Y}H2000`} stroke={PAINT.sand} stroke-width="80" />
      {range(0, 4).map((place) => {
        const x = placeX(place);
        const colour = colours[place];
        const number = first === undefined ? null : first + place;
        const { light, dark } = colour ? SHADES[colour] : { light: PAINT.white, dark: PAINT.wood };
        const fill = colour && number === 0 ? SHADES[colour].main : light;
        return (
          <g key={place}>
            <circle cx={x} cy={TRACK_Y} r="30" fill={fill} stroke={dark} stroke-width="3" />
            {number === 0 && <path d={`M${x - 10} ${TRACK_Y - 6}l20 20m0-20-20 20`} stroke="#fff" stroke-width="7" />}
            {!!number && (
              <Label x={x} y={TRACK_Y + 5} size={30}>
                {number}
              </Label>
            )}
            {colour && number === null && <Piece svg={symbolSvg(colour)} x={x} y={TRACK_Y + 6} size={34} />}
          </g>
        );
      })}
    </g>
  );
}

interface StackProps {
  readonly place: number;
  /** From the bottom up. */
  readonly caps: readonly Colour[];
  readonly lift?: number;
  readonly faint?: boolean;
}

export function Stack({ place, caps, lift = 0, faint }: StackProps) {
  const base = TRACK_Y - 48 - lift;
  return (
    <g opacity={faint ? 0.4 : 1}>
      {caps.map((colour, level) => (
        <Piece key={level} svg={capSvg(colour)} x={placeX(place)} y={base - level * STACK_STEP} size={CAP_SIZE} />
      ))}
    </g>
  );
}

/** One arrow for each hop. */
export function Hops({ from, to, y = 142 }: { readonly from: number; readonly to: number; readonly y?: number }) {
  return (
    <g>
      {range(from, to - 1).map((place) => (
        <Arrow key={place} from={[placeX(place) + 8, y]} to={[placeX(place + 1) - 10, y - 3]} lift={42} />
      ))}
    </g>
  );
}

export const Die = ({ value }: { readonly value: number }) => <Piece svg={dieSvg(value)} x={72} y={52} size={76} />;

/** From 4, a roll of 3 lands on 7. */
export function CountingOn() {
  return (
    <>
      <Track first={4} />
      <Die value={3} />
      <Stack place={0} caps={['red']} faint />
      <Hops from={0} to={3} />
      <Stack place={3} caps={['red']} />
    </>
  );
}
