import { seatColours } from '../../../core/seats';
import { CAPS_EACH, CHASE_BOARDS } from '../../../games/caps-chase/board';
import { lastCircle, RACE_BOARDS } from '../../../games/caps-race/board';
import { t } from '../../../i18n/index';
import { BOARD_BOX } from './board-parts';
import { ChaseBoard } from './chase-board';
import { Cones, NumberStrip } from './cut-outs';
import { RaceBoard } from './race-board';
import { Sheet } from './sheet';

const SETS = {
  'caps-race': { Board: RaceBoard, caps: RACE_BOARDS.short.caps, last: lastCircle(RACE_BOARDS.short) },
  'caps-chase': { Board: ChaseBoard, caps: CAPS_EACH, last: CHASE_BOARDS.short.size },
};

export type PaperGame = keyof typeof SETS;
export const PAPER_GAMES = Object.keys(SETS) as readonly PaperGame[];

/** The board with its rules, then a page to cut up. */
export function BoardSheets({ game, seats }: { readonly game: PaperGame; readonly seats: number }) {
  const { Board, caps, last } = SETS[game];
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
