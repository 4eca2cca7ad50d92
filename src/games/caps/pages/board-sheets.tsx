import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEATS, MIN_SEATS, seatColours } from '../../../core/seats';
import { t } from '../../../i18n';
import { coverUrl } from '../../../ui/kit/game-pictures';
import { PrintButton, Select } from '../../../ui/teacher/kit';
import { numberOptions, Offer } from '../../../ui/teacher/print/offer';
import { Sheet } from '../../../ui/teacher/print/sheet';
import type { GameId } from '../../options';
import { BOARD_BOX } from './board-parts';
import { Cones, NumberStrip } from './cut-outs';

interface PaperSet {
  readonly game: GameId;
  readonly Board: ComponentType<{ readonly seats: number }>;
  readonly caps: number;
  /** The number of the last circle. */
  readonly last: number;
}

export function BoardOffer(set: PaperSet) {
  const { game } = set;
  const [seats, setSeats] = useState(MAX_SEATS);
  const options = numberOptions(MIN_SEATS, MAX_SEATS);
  return (
    <Offer title={t(`rules:${game}.title`)} about={t('print:boards.about')} cover={coverUrl(game)}>
      <Select label={t('print:boards.players')} value={seats} options={options} onChange={setSeats} />
      <PrintButton label={t(`print:${game}.open`)} sheets={() => <BoardSheets {...set} seats={seats} />} />
    </Offer>
  );
}

/** The board with its rules, then a page to cut up. */
function BoardSheets({ game, Board, caps, last, seats }: PaperSet & { readonly seats: number }) {
  const title = t(`rules:${game}.title`);
  return (
    <>
      <Sheet title={title} note={t('print:boards.note', { seats })}>
        <svg class="print-drawing" viewBox={BOARD_BOX} role="img" aria-label={title}>
          <Board seats={seats} />
        </svg>
        <ol class="print-rules">
          {['move', 'meet', 'stack', 'win'].map((rule) => (
            <li key={rule}>{t(`print:${game}.${rule}`)}</li>
          ))}
        </ol>
      </Sheet>
      <Sheet title={t('print:boards.pieces')} note={t('print:boards.cones')}>
        {seatColours(seats).map((colour) => (
          <Cones key={colour} colour={colour} count={caps} />
        ))}
        <p class="print-aside">{t('print:boards.strips')}</p>
        {seatColours(seats).map((colour) => (
          <NumberStrip key={colour} colour={colour} last={last} />
        ))}
      </Sheet>
    </>
  );
}
