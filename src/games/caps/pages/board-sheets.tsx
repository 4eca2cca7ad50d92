import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEATS, MIN_SEATS, seatColours } from '../../../core/seats';
import { t } from '../../../i18n';
import { coverUrl } from '../../../ui/kit/game-pictures';
import { PrintButton, Select } from '../../../ui/teacher/kit';
import { numberOptions, Offer } from '../../../ui/teacher/print/offer';
import { Sheet } from '../../../ui/teacher/print/sheet';
import type { GameId } from '../../options';
import type { CapState } from '../turn';
import { BOARD_BOX } from './board-parts';
import { Cones, DieNet, NumberStrip } from './cut-outs';

export type BoardChoice = Pick<CapState, 'rules' | 'isLong'>;

interface PaperSet {
  readonly board: ComponentChildren;
  readonly caps: number;
  /** The number of the last circle. */
  readonly last: number;
  readonly dieSides: number;
}

interface Props {
  readonly game: GameId;
  readonly setFor: (choice: BoardChoice, seats: number) => PaperSet;
}

const BOARDS = {
  first: { rules: 'mini' },
  longer: { rules: 'mini', isLong: true },
  short: { rules: 'short' },
} as const satisfies Record<string, BoardChoice>;
type BoardName = keyof typeof BOARDS;

export function BoardOffer({ game, setFor }: Props) {
  const [name, setName] = useState<BoardName>('first');
  const [seats, setSeats] = useState(MAX_SEATS);
  const boards = (Object.keys(BOARDS) as BoardName[]).map((one) => [one, t(`print:boards.${one}`)] as const);
  return (
    <Offer title={t(`rules:${game}.title`)} about={t('print:boards.about')} cover={coverUrl(game)}>
      <Select label={t('print:boards.which')} value={name} options={boards} onChange={setName} />
      <Select
        label={t('print:boards.players')}
        value={seats}
        options={numberOptions(MIN_SEATS, MAX_SEATS)}
        onChange={setSeats}
      />
      <PrintButton
        label={t(`print:${game}.open`)}
        sheets={() => <BoardSheets {...setFor(BOARDS[name], seats)} game={game} name={name} seats={seats} />}
      />
    </Offer>
  );
}

interface SheetsProps extends PaperSet {
  readonly game: GameId;
  readonly name: BoardName;
  readonly seats: number;
}

/** The board with its rules, then a page to cut up. */
function BoardSheets({ game, name, board, caps, last, dieSides, seats }: SheetsProps) {
  const title = t(`rules:${game}.title`);
  const rules = name === 'short' ? game : `${game}.first`;
  return (
    <>
      <Sheet title={title} note={t('print:boards.note', { board: t(`print:boards.${name}`), seats })}>
        <svg class="print-drawing" viewBox={BOARD_BOX} role="img" aria-label={title}>
          {board}
        </svg>
        <ol class="print-rules">
          {['move', 'meet', 'stack', 'win'].map((rule) => (
            <li key={rule}>{t(`print:${rules}.${rule}`)}</li>
          ))}
        </ol>
      </Sheet>
      <Sheet title={t('print:boards.pieces')} note={t('print:boards.cones')}>
        {seatColours(seats).map((colour) => (
          <Cones key={colour} colour={colour} count={caps} />
        ))}
        <p class="print-aside">{t(dieSides === 6 ? 'print:boards.strips' : 'print:boards.die')}</p>
        {dieSides === 6 ? (
          seatColours(seats).map((colour) => <NumberStrip key={colour} colour={colour} last={last} />)
        ) : (
          <DieNet />
        )}
      </Sheet>
    </>
  );
}
