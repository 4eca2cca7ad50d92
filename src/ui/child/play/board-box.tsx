import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Circle, Spots } from '../../../games/game';
import { t } from '../../../i18n/index';
import { gameOf, shownView } from '../../../session/state';
import { useSize } from '../../kit/use-size';
import { useCast } from './cast';
import type { Press } from './presses';
import type { Frame, Table } from './table';

const SMALLEST_RADIUS = 22;

interface Props {
  readonly table: Table;
  readonly frame: Frame;
  readonly presses: readonly Press[];
}

export function BoardBox({ table, frame, presses }: Props) {
  const { words } = useCast();
  const canvas = useRef<HTMLDivElement>(null);
  const box = useSize(canvas);
  useLayoutEffect(() => (canvas.current ? table.mountBoard(canvas.current) : undefined), [table]);

  const game = gameOf(frame.sitting);
  const view = shownView(frame.sitting);
  const spots = box.width > 0 && box.height > 0 ? game.spots(view, box, frame.display?.marks ?? {}) : {};

  return (
    <section class="board" aria-label={t('play:label.board')}>
      <div class="board-canvas" ref={canvas} aria-hidden="true" />
      <p class="visually-hidden">{game.describe(view).map(words).join(' ')}</p>
      {placed(presses, spots, box).map(({ press, circle: { x, y, radius } }) => (
        // The same button stands in the tray, which is the one for keyboards and screen readers.
        <button
          key={press.spot}
          type="button"
          class="spot"
          tabIndex={-1}
          aria-hidden="true"
          data-play={press.play}
          style={{
            left: `${x - radius}px`,
            top: `${y - radius}px`,
            width: `${2 * radius}px`,
            height: `${2 * radius}px`,
          }}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => table.send(press.command)}
        />
      ))}
    </section>
  );
}

/** Each is grown to a finger's size. If two would then overlap, the board is too small and the tray alone serves. */
function placed(presses: readonly Press[], spots: Spots, box: Box): { press: Press; circle: Circle }[] {
  const all = presses.flatMap((press) => {
    const circle = press.isEnabled && press.spot ? spots[press.spot] : undefined;
    if (!circle) return [];
    const radius = Math.max(SMALLEST_RADIUS, circle.radius);
    const inside = (centre: number, side: number) => Math.max(radius, Math.min(side - radius, centre));
    return { press, circle: { x: inside(circle.x, box.width), y: inside(circle.y, box.height), radius } };
  });
  const overlap = (a: Circle, b: Circle) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius - 0.5;
  return all.some((a) => all.some((b) => overlap(a.circle, b.circle))) ? [] : all;
}
