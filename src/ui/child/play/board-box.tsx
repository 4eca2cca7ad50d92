import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../i18n';
import type { Control } from '../../../session/view';
import type { PlayProps } from './controller';
import { useWords } from './players';
import { acceptTokenDrags } from './token-drags';

interface Props extends PlayProps {
  readonly controls: readonly Control[];
  readonly onPress: (control: Pick<Control, 'actor' | 'command'>) => void;
}

/** The canvas. A control with a spot can be touched on it; its button in the tray serves keyboards and screen readers. */
export function BoardBox({ controller, view: { board, prompt, seat }, controls, onPress }: Props) {
  const words = useWords();
  const canvas = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (canvas.current ? controller.mountBoard(canvas.current) : undefined), [controller]);
  useEffect(() => (canvas.current ? acceptTokenDrags(canvas.current) : undefined), []);

  useLayoutEffect(() => {
    const isStep = prompt?.inputKind === 'walk';
    const gesture = (tap: readonly number[] = []) => onPress({ actor: seat, command: { type: 'tap', tap: [...tap] } });
    controller.offerOnBoard([
      ...controls.flatMap((control) =>
        control.isEnabled && control.spot ? { spot: control.spot, isStep, press: () => onPress(control) } : [],
      ),
      ...(prompt?.takesGesture && controls.length > 0 ? [{ spot: 'gesture', isStep, press: gesture }] : []),
    ]);
  });

  return (
    <section class="board" aria-label={t('play:label.board')}>
      <div class="board-canvas" ref={canvas} aria-hidden="true" />
      <p class="visually-hidden">{board.description.map(words).join(' ')}</p>
    </section>
  );
}
