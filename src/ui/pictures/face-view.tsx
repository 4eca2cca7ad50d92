import { avatarUrl } from '../../art/avatars';
import { dotsSvg, signSvg, tenFramesSvg } from '../../art/counters';
import {
  capSvg,
  cauldronSvg,
  colourDieSvg,
  dieSvg,
  hairSvg,
  houseSvg,
  plainTokenSvg,
  tokenBackSvg,
  tokenSvg,
} from '../../art/pieces';
import { UNROLLED_COLOUR_DIE, UNROLLED_DIE } from '../../art/unrolled-dice';
import { range } from '../../engine/lists';
import type { Face } from '../../learning/display';
import { InlineArt } from './inline-art';
import './pictures.css';

interface Props {
  readonly face: Face;
  /** Avatar ids by seat, for a `player`. */
  readonly avatars?: readonly string[];
}

function drawing(face: Exclude<Face, { kind: 'many' | 'player' | 'text' }>): string {
  switch (face.kind) {
    case 'die':
      return dieSvg(face.value, face.spent);
    case 'colour-die':
      return colourDieSvg(face.face);
    case 'unrolled-die':
      return face.shows === 'pips' ? UNROLLED_DIE : UNROLLED_COLOUR_DIE;
    case 'dots':
      return dotsSvg(face.count);
    case 'cap':
      return capSvg(face.colour);
    case 'token':
      return tokenSvg(face.colour, face.strength, face.pips);
    case 'plain-token':
      return plainTokenSvg(face.colour);
    case 'token-back':
      return tokenBackSvg();
    case 'cauldron':
      return cauldronSvg(face.colour);
    case 'house':
      return houseSvg(face.colour);
    case 'hair':
      return hairSvg(face.hair);
    case 'ten-frames':
      return tenFramesSvg(face.groups, face.taken);
    case 'sign':
      return signSvg(face.sign);
  }
}

const ROW = 5;

function Content({ face, avatars = [] }: Props) {
  if (face.kind === 'text') return <>{face.text}</>;
  if (face.kind === 'many') {
    const rows = range(0, Math.ceil(face.count / ROW) - 1).map((row) => Math.min(ROW, face.count - row * ROW));
    return (
      <span class="face-rows" data-rows={rows.length}>
        {rows.map((length, row) => (
          <span key={row} class="face-row">
            {range(1, rows.length > 1 ? ROW : length).map((column) => (
              // Unseen copies keep a short last row in step with the full ones as they shrink.
              <span key={column} class={column <= length ? 'face-copy' : 'face-copy face-gap'}>
                <Content face={face.face} avatars={avatars} />
              </span>
            ))}
          </span>
        ))}
      </span>
    );
  }
  if (face.kind === 'player') return <img src={avatarUrl(avatars[face.seat] ?? '')} alt="" draggable={false} />;
  return (
    <>
      <InlineArt svg={drawing(face)} />
      {face.kind === 'cap' && face.number !== undefined && <span class="face-number">{face.number}</span>}
    </>
  );
}

/** Decorative: whatever holds it gives the name. Its height is the CSS variable `--face-size`. */
export function FaceView({ face, avatars }: Props) {
  return (
    <span class={`face face-${face.kind}`} aria-hidden="true">
      <Content face={face} avatars={avatars} />
    </span>
  );
}
