import { PAINT, SHADES } from '../../../art/palette';
import { capSvg, dieSvg, houseSvg } from '../../../art/pieces';
import { Hand } from '../../../ui/kit/pictures';
import { Arrow, Inset, Sparkles, Piece, Yard } from '../../../ui/kit/pictures/drawing';
import type { Card } from '../../../ui/child/how-to-play/card';
import { CountingOn, Die, Hops, placeX, Stack, Track } from '../../caps/pages/track';

const GATE = `M${placeX(2.5)} 100V276`;

export const CARDS: readonly Card[] = [
  {
    id: 'roll',
    picture: (
      <>
        <Piece svg={capSvg('red')} x={66} y={205} size={116} />
        <Piece svg={dieSvg(3)} x={215} y={135} size={150} />
        <Sparkles x={215} y={110} spread={104} />
        <Inset x={250} y={170} size={110}>
          <Hand />
        </Inset>
      </>
    ),
  },
  {
    id: 'enter',
    picture: (
      <>
        <Track first={0} colours={{ 0: 'red', 1: 'red' }} />
        <Die value={2} />
        <Stack place={0} caps={['red']} faint />
        <Hops from={0} to={2} />
        <Stack place={2} caps={['red']} />
      </>
    ),
  },
  { id: 'hop', picture: <CountingOn /> },
  {
    id: 'hit',
    picture: (
      <>
        <Track />
        <Die value={2} />
        <Stack place={0} caps={['red']} faint />
        <Hops from={0} to={2} />
        <Stack place={2} caps={['red']} />
        <Arrow from={[238, 180]} to={[288, 86]} lift={40} />
        <Yard colour="green" x={338} y={132} />
        <Piece svg={capSvg('green')} x={338} y={76} size={84} />
      </>
    ),
  },
  {
    id: 'barrier',
    picture: (
      <>
        <Track />
        <Die value={4} />
        <Stack place={0} caps={['red']} />
        <Hops from={0} to={2} />
        <Stack place={3} caps={['green', 'green']} />
        <g fill="none">
          <path d={GATE} stroke={PAINT.ink} stroke-width="18" />
          <path d={GATE} stroke={PAINT.white} stroke-width="12" />
          <path d={GATE} stroke={SHADES.green.main} stroke-width="12" stroke-dasharray="16" stroke-linecap="butt" />
        </g>
      </>
    ),
  },
  {
    id: 'six',
    isPastFirstBoard: true,
    picture: (
      <>
        <Track />
        <Die value={6} />
        <Stack place={0} caps={['red']} faint />
        <Stack place={2} caps={['green', 'green']} />
        <Arrow from={[78, 150]} to={[278, 96]} lift={100} />
        <Stack place={3.8} caps={['red']} lift={84} />
      </>
    ),
  },
  {
    id: 'home',
    picture: (
      <>
        <Track colours={{ 3: 'red', 4: 'red' }} />
        <Piece svg={houseSvg('red')} x={308} y={66} size={112} />
        <Sparkles x={300} y={76} spread={74} />
        <Stack place={0} caps={['red']} faint />
        <Hops from={0} to={3} />
        <Stack place={3} caps={['red']} />
        <Stack place={4} caps={['red']} />
      </>
    ),
  },
];
