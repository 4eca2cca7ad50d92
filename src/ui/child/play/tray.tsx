import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { Button } from '../../kit/button';
import { useKeptFocus } from '../../kit/focus';
import { Hand } from '../../kit/pictures';
import { CallButtons } from './call-buttons';
import { useCast } from './cast';
import { Icons } from './icons';
import type { Press } from './presses';
import { Strip } from './strip';
import type { Frame, Table } from './table';

const ONWARD = '[data-play]:not(:disabled)';
/** With more pictures than this, the buttons shrink to stay within two rows on a phone. */
const ROOMY_ICONS = 4;
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  readonly table: Table;
  readonly frame: Frame;
  readonly presses: readonly Press[];
}

/** Every control of the moment, large and in one place. */
export function Tray(props: Props) {
  const { table, frame } = props;
  const box = useKeptFocus<HTMLDivElement>(ONWARD);

  function moveFocus(event: KeyboardEvent): void {
    const buttons = Array.from(box.current?.querySelectorAll<HTMLElement>(ONWARD) ?? []);
    const step = ARROWS[event.key];
    if (step) buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
  }

  return (
    <div class="tray" ref={box} tabIndex={-1} role="group" aria-label={t('play:label.controls')} onKeyDown={moveFocus}>
      {table.isBoardReady.value && <Controls key={frame.take} {...props} />}
      {table.isPointing.value && <Pointer tray={box.current} frame={frame} />}
    </div>
  );
}

function Controls({ table, frame, presses }: Props) {
  const { words } = useCast();
  const { beat } = frame;
  const send = (command: Press['command']) => table.send(command);
  const next = () => send({ type: 'next' });

  if (frame.isCurtained) {
    return (
      <Button
        icon="eye"
        look="go"
        isWorded
        label={t('play:label.reveal')}
        play="reveal"
        onPress={() => table.liftCurtain()}
      />
    );
  }
  if (beat.kind === 'intro')
    return <Button icon="play" look="go" isWorded label={t('app:play')} play="start" onPress={next} />;
  if (frame.offersNext)
    return <Button icon="next" look="go" isWorded label={t('play:label.next')} play="next" onPress={next} />;
  if (beat.kind === 'call' && beat.children.length > 0)
    return <CallButtons beat={beat} countdown={frame.countdown} onCommand={send} />;
  if (beat.kind === 'question' && beat.rung.input.kind !== 'choice') {
    return <Strip strip={beat.rung.input} rung={beat.rung} presses={presses} onCommand={send} />;
  }
  return (
    <div class="picks" data-crowded={presses.flatMap(({ icons }) => icons).length > ROOMY_ICONS}>
      {presses.map(({ play, label, icons, command, isEnabled, glows }, index) => (
        <button
          key={index}
          type="button"
          class="pick chunky chunky-plain"
          data-play={play}
          data-glows={glows}
          aria-label={words(label)}
          disabled={!isEnabled}
          onClick={() => send(command)}
        >
          <Icons icons={icons} />
        </button>
      ))}
    </div>
  );
}

/** The hand taps the only button there is. With a choice it sweeps along them all, so it never gives an answer away. */
function Pointer({ tray, frame }: { readonly tray: HTMLElement | null; readonly frame: Frame }) {
  const [path, setPath] = useState<Record<string, string> | null>(null);
  useLayoutEffect(() => {
    function measure(): void {
      const buttons = tray?.querySelectorAll(ONWARD) ?? [];
      const [first, last] = [buttons[0], buttons[buttons.length - 1]].map((button) => button?.getBoundingClientRect());
      const origin = tray?.getBoundingClientRect();
      if (!first || !last || !origin) {
        setPath(null);
        return;
      }
      setPath({
        left: `${first.left + first.width * 0.6 - origin.left}px`,
        top: `${first.top + first.height * 0.62 - origin.top}px`,
        '--dx': `${last.left - first.left}px`,
        '--dy': `${last.top - first.top}px`,
      });
    }
    measure();
    // Buttons that are still arriving are not yet in their places.
    const causes = ['resize', 'animationend'];
    causes.forEach((cause) => addEventListener(cause, measure));
    return () => causes.forEach((cause) => removeEventListener(cause, measure));
  }, [tray, frame]);

  if (!path) return null;
  return (
    <span key={frame.take} class="pointer" data-sweeps={path['--dx'] !== '0px' || path['--dy'] !== '0px'} style={path}>
      <Hand />
    </span>
  );
}
