import { avatarUrl } from '../../../art/avatars';
import { dotsSvg, signSvg, tenFramesSvg } from '../../../art/counters';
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
} from '../../../art/pieces';
import { thingUrl } from '../../../art/thing-pictures';
import { arrowSvg, beadSvg, bottleSvg, DROP_SVG, fingersSvg, SPONGE } from '../../../art/things';
import { FLAG } from '../../../art/flag';
import { UNROLLED_COLOUR_DIE, UNROLLED_DIE } from '../../../art/unrolled-dice';
import { range } from '../../../core/lists';
import type { Icon } from '../../../learning/display';
import { InlineArt } from './inline-art';
import './pictures.css';

interface Props {
  readonly icon: Icon;
  /** Avatar ids by seat, for a `player`. */
  readonly avatars?: readonly string[];
}

const DRAWN_THINGS: Partial<Record<string, string>> = { bottle: bottleSvg(), drop: DROP_SVG, sponge: SPONGE };

function drawing(icon: Exclude<Icon, { kind: 'many' | 'player' | 'text' | 'thing' }>): string {
  switch (icon.kind) {
    case 'die':
      return dieSvg(icon.value, icon.spent);
    case 'colour-die':
      return colourDieSvg(icon.face);
    case 'unrolled-die':
      return icon.shows === 'pips' ? UNROLLED_DIE : UNROLLED_COLOUR_DIE;
    case 'dots':
      return dotsSvg(icon.count);
    case 'cap':
      return capSvg(icon.colour);
    case 'token':
      return tokenSvg(icon.colour, icon.strength, icon.pips);
    case 'plain-token':
      return plainTokenSvg(icon.colour);
    case 'token-back':
      return tokenBackSvg();
    case 'cauldron':
      return cauldronSvg(icon.colour);
    case 'flag':
      return FLAG;
    case 'house':
      return houseSvg(icon.colour);
    case 'hair':
      return hairSvg(icon.hair);
    case 'ten-frames':
      return tenFramesSvg(icon.groups, icon.taken);
    case 'bead':
      return beadSvg(icon.colour);
    case 'fingers':
      return fingersSvg(icon.count);
    case 'arrow':
      return arrowSvg(icon.direction);
    case 'sign':
      return signSvg(icon.sign);
  }
}

const ROW = 5;

function Content({ icon, avatars = [] }: Props) {
  if (icon.kind === 'text') return icon.isMirrored ? <span class="face-mirrored">{icon.text}</span> : <>{icon.text}</>;
  if (icon.kind === 'thing') {
    const drawn = DRAWN_THINGS[icon.thing];
    return drawn ? <InlineArt svg={drawn} /> : <img src={thingUrl(icon.thing)} alt="" draggable={false} />;
  }
  if (icon.kind === 'many') {
    const rows = range(0, Math.ceil(icon.count / ROW) - 1).map((row) => Math.min(ROW, icon.count - row * ROW));
    return (
      <span class="face-rows" data-rows={rows.length}>
        {rows.map((length, row) => (
          <span key={row} class="face-row">
            {range(1, rows.length > 1 ? ROW : length).map((column) => (
              // Unseen copies keep a short last row in step with the full ones as they shrink.
              <span key={column} class={column <= length ? 'face-copy' : 'face-copy face-gap'}>
                <Content icon={icon.icon} avatars={avatars} />
              </span>
            ))}
          </span>
        ))}
      </span>
    );
  }
  if (icon.kind === 'player') return <img src={avatarUrl(avatars[icon.seat] ?? '')} alt="" draggable={false} />;
  return (
    <>
      <InlineArt svg={drawing(icon)} />
      {icon.kind === 'cap' && icon.number !== undefined && <span class="face-number">{icon.number}</span>}
    </>
  );
}

/** Decorative: whatever holds it gives the name. Its height is the CSS variable `--face-size`. */
export function IconView({ icon, avatars }: Props) {
  return (
    <span class={`face face-${icon.kind}`} aria-hidden="true">
      <Content icon={icon} avatars={avatars} />
    </span>
  );
}
