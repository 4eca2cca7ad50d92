import { capSvg, houseSvg } from '../../../art/pieces';
import { stickerUrl } from '../../../art/stickers';
import type { Colour } from '../../../core/seats';
import { Arrow, Sparkles, Piece, Yard } from '../../../ui/kit/pictures/drawing';
import type { Card } from '../../../ui/child/how-to-play/card';
import { CountingOn, Die, Hops, placeX, Stack, Track } from '../../caps/pages/track';

function BackInYard({ colour }: { readonly colour: Colour }) {
  return (
    <>
      <Yard colour={colour} x={310} y={144} />
      <Piece svg={capSvg(colour)} x={310} y={86} size={90} />
      <Sparkles x={310} y={66} spread={50} />
    </>
  );
}

export const CARDS: readonly Card[] = [
  { id: 'hop', picture: <CountingOn /> },
  {
    id: 'cover',
    picture: (
      <>
        <Track />
        <Die value={3} />
        <Stack place={0} caps={['red']} faint />
        <Hops from={0} to={2} />
        <Arrow from={[206, 136]} to={[232, 100]} lift={16} />
        <Stack place={3} caps={['green']} />
        <Stack place={3} caps={['red']} lift={66} />
      </>
    ),
  },
  {
    id: 'carry',
    picture: (
      <>
        <Track />
        <Die value={2} />
        <Stack place={1} caps={['green', 'red']} faint />
        <Hops from={1} to={3} y={128} />
        <Stack place={3} caps={['green', 'red']} />
      </>
    ),
  },
  {
    id: 'lock',
    picture: (
      <>
        <Track colours={{ 1: 'red' }} />
        <Stack place={1} caps={['green', 'red']} />
        <Arrow from={[160, 176]} to={[206, 130]} lift={16} />
        <Piece svg={houseSvg('red')} x={295} y={104} size={170} />
        <Piece svg={capSvg('green')} x={295} y={160} size={62} />
      </>
    ),
  },
  {
    id: 'free',
    isPastFirstBoard: true,
    picture: (
      <>
        <Track colours={{ 1: 'green' }} />
        <Stack place={1} caps={['green', 'red']} />
        <Arrow from={[164, 180]} to={[256, 100]} lift={44} />
        <BackInYard colour="green" />
      </>
    ),
  },
  {
    id: 'rescue',
    picture: (
      <>
        <Track />
        <Stack place={1} caps={['red', 'green']} />
        <Stack place={1} caps={['red']} lift={80} />
        <Arrow from={[170, 200]} to={[256, 100]} lift={44} />
        <BackInYard colour="red" />
      </>
    ),
  },
  {
    id: 'win',
    picture: (
      <>
        <Track />
        <Stack place={0} caps={['green']} />
        <Stack place={3} caps={['green', 'yellow', 'green', 'red']} />
        <image href={stickerUrl('crown')} x={placeX(3) - 36} y={16} width="72" height="72" />
        <Sparkles x={placeX(3)} y={96} spread={70} />
      </>
    ),
  },
];
