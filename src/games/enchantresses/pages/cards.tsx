import { avatarUrl } from '../../../art/avatars';
import { signSvg } from '../../../art/counters';
import { PAINT } from '../../../art/palette';
import { cauldronSvg, colourDieSvg, hairSvg, tokenBackSvg, tokenSvg } from '../../../art/pieces';
import { COLOURS } from '../../../core/seats';
import { Arrow, Label, Sparkles, Piece } from '../../../ui/kit/pictures/drawing';
import type { Card } from '../../../ui/child/how-to-play/card';

const player = (avatar: string, x: number, y: number, size = 110) => (
  <image href={avatarUrl(avatar)} x={x - size / 2} y={y - size / 2} width={size} height={size} />
);

const cauldronRow = COLOURS.map((colour, index) => (
  <Piece key={colour} svg={cauldronSvg(colour)} x={56 + index * 96} y={232} size={92} />
));

export const CARDS: readonly Card[] = [
  {
    id: 'secret',
    picture: (
      <>
        {cauldronRow}
        {player('princess', 86, 112, 124)}
        <g fill={PAINT.white} stroke={PAINT.plum} stroke-width="3">
          <circle cx="162" cy="106" r="7" />
          <circle cx="187" cy="96" r="11" />
          <ellipse cx="290" cy="84" rx="84" ry="70" />
        </g>
        <Piece svg={cauldronSvg('green')} x={290} y={82} size={100} />
      </>
    ),
  },
  {
    id: 'colour',
    picture: (
      <>
        {cauldronRow}
        <Piece svg={colourDieSvg('green')} x={76} y={80} size={96} />
        <Arrow from={[136, 76]} to={[196, 72]} lift={16} />
        <Piece svg={tokenBackSvg()} x={248} y={80} size={76} />
        <Arrow from={[248, 128]} to={[248, 172]} />
      </>
    ),
  },
  {
    id: 'call',
    picture: (
      <>
        <Piece svg={cauldronSvg('green')} x={110} y={206} size={150} />
        <Piece svg={tokenSvg('red', 2, true)} x={110} y={74} size={84} />
        {player('fox', 300, 222, 120)}
        <path
          d="M240 30H340q24 0 24 24v54q0 24-24 24H312l-14 26-14-26H240q-24 0-24-24V54q0-24 24-24Z"
          fill={PAINT.white}
          stroke={PAINT.plum}
          stroke-width="3"
        />
        <Label x={290} y={81} size={84}>
          !
        </Label>
        <Sparkles x={288} y={90} spread={44} />
      </>
    ),
  },
  {
    id: 'cross',
    picture: (
      <>
        {cauldronRow}
        <Piece svg={colourDieSvg('cross')} x={62} y={58} size={88} />
        <Piece svg={tokenBackSvg()} x={200} y={66} size={76} />
        {[-3, -1, 1, 3].map((side) => (
          <Arrow key={side} from={[200 + side * 11, 120 - Math.abs(side) * 5]} to={[200 + side * 46, 176]} lift={14} />
        ))}
      </>
    ),
  },
  {
    id: 'swap',
    isPastFirstBoard: true,
    picture: (
      <>
        <Piece svg={colourDieSvg('swap')} x={200} y={54} size={88} />
        {player('princess', 58, 200, 104)}
        {player('fox', 342, 200, 104)}
        <Piece svg={tokenBackSvg()} x={150} y={160} size={62} />
        <Arrow from={[190, 158]} to={[276, 162]} lift={22} />
        <Piece svg={tokenBackSvg()} x={250} y={240} size={62} />
        <Arrow from={[210, 242]} to={[124, 238]} lift={-22} />
      </>
    ),
  },
  {
    id: 'score',
    picture: (
      <>
        <Piece svg={cauldronSvg('green')} x={200} y={220} size={140} />
        <Piece svg={tokenSvg('green', 3, true)} x={54} y={70} size={80} />
        <Piece svg={tokenSvg('green', 2, true)} x={140} y={70} size={80} />
        <Piece svg={signSvg('right')} x={96} y={144} size={56} />
        <Piece svg={tokenSvg('red', 2, true)} x={312} y={70} size={80} />
        <Piece svg={signSvg('wrong')} x={286} y={144} size={56} />
        <Label x={344} y={144}>
          −1
        </Label>
      </>
    ),
  },
  {
    id: 'hair',
    picture: (
      <>
        <Piece svg={cauldronSvg('green')} x={200} y={220} size={140} />
        <Piece svg={hairSvg('prince')} x={90} y={72} size={112} />
        <Sparkles x={90} y={76} spread={58} />
        <Piece svg={signSvg('right')} x={90} y={164} size={56} />
        <Piece svg={hairSvg('horse')} x={312} y={72} size={112} />
        <Piece svg={signSvg('wrong')} x={292} y={164} size={56} />
        <Label x={350} y={164}>
          −1
        </Label>
      </>
    ),
  },
];
