import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/index';
import { Button } from './button';
import { remInPixels, useSize } from './use-size';

export interface Tile {
  readonly id: string;
  readonly label: string;
  readonly picture: ComponentChildren;
  readonly play?: string;
  readonly onPress: () => void;
}

const SMALLEST_REM = 4.6;
const LARGEST_REM = 12.5;
const PAGER_REM = 3.6;
const LONG_LABEL = 10;

/** Picture tiles, as large as the box allows. Those that do not fit go on further pages, since a child does not scroll. */
export function TilePages({ tiles }: { readonly tiles: readonly Tile[] }) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const [wanted, setPage] = useState(0);

  const rem = remInPixels();
  const fitting = (side: number, room: number) => Math.max(1, Math.floor(width / side) * Math.floor(room / side));
  let side = LARGEST_REM * rem;
  while (side > SMALLEST_REM * rem && fitting(side, height) < tiles.length) side -= 2;
  const perPage = fitting(side, height) >= tiles.length ? tiles.length : fitting(side, height - PAGER_REM * rem);
  const pages = Math.ceil(tiles.length / perPage);
  const page = wanted % pages;

  return (
    <div class="tile-pages" ref={box}>
      <div class="tiles" style={{ '--tile': `${side}px` }}>
        {tiles.slice(page * perPage, (page + 1) * perPage).map(({ id, label, picture, play, onPress }) => (
          <button key={id} type="button" class="tile card" data-play={play} onClick={onPress}>
            <span class="tile-picture">{picture}</span>
            <span class="name" data-long={label.length > LONG_LABEL}>
              {label}
            </span>
          </button>
        ))}
      </div>
      {pages > 1 && (
        <div class="row">
          <Button icon="back" label={t('app:previousPage')} onPress={() => setPage(page + pages - 1)} />
          <Button icon="next" label={t('app:nextPage')} onPress={() => setPage(page + 1)} />
        </div>
      )}
    </div>
  );
}
