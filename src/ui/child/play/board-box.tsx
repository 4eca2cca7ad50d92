import { useLayoutEffect, useRef } from 'preact/hooks';
import { BOARDS } from '../../../games/catalogue';
import type { Box, Circle, Spots } from '../../../games/game';
import { t } from '../../../i18n';
import type { Control } from '../../../session/view';
import { useSize } from '../../kit/use-size';
import type { PlayProps } from './controller';
import { useWords } from './players';

const SMALLEST_RADIUS = 22;

interface Props extends PlayProps {
  readonly controls: readonly Control[];
  readonly onPress: (control: Control) => void;
}

export function BoardBox({ controller, view: { board, display }, controls, onPress }: Props) {
  const words = useWords();
  const canvas = useRef<HTMLDivElement>(null);
  const box = useSize(canvas);
  useLayoutEffect(() => (canvas.current ? controller.mountBoard(canvas.current) : undefined), [controller]);

  const spots =
    box.width > 0 && box.height > 0 ? BOARDS[board.id].spots(board.position, box, display?.marks ?? {}) : {};

  return (
    <section class="board" aria-label={t('play:label.board')}>
      <div class="board-canvas" ref={canvas} aria-hidden="true" />
      <p class="visually-hidden">{board.description.map(words).join(' ')}</p>
      {placed(controls, spots, box).map(({ press, circle: { x, y, radius } }) => (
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
          onClick={() => onPress(press)}
        />
      ))}
    </section>
  );
}

/** Each is grown to a finger's size. If two would then overlap, the board is too small and the tray alone serves. */
function placed(presses: readonly Control[], spots: Spots, box: Box): { press: Control; circle: Circle }[] {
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
