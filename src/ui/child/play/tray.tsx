import { t } from '../../../i18n';
import type { Control } from '../../../session/view';
import { Button } from '../../kit/button';
import { useKeptFocus } from '../../kit/focus';
import { Glyph } from '../../kit/pictures';
import { CallButtons } from './call-buttons';
import { NEXT, offersNext, senderOf, type PlayProps } from './controller';
import { Icons } from './icons';
import { useWords } from './players';
import { ONWARD, Pointer } from './pointer';
import { Strip } from './strip';

/** With more pictures than this, the buttons shrink to stay within two rows on a phone. */
const ROOMY_ICONS = 4;
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Every control of the moment, large and in one place. */
export function Tray(props: PlayProps) {
  const { controller, view } = props;
  const box = useKeptFocus<HTMLDivElement>(ONWARD);

  function moveFocus(event: KeyboardEvent): void {
    const buttons = Array.from(box.current?.querySelectorAll<HTMLElement>(ONWARD) ?? []);
    const step = ARROWS[event.key];
    if (step) buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
  }

  return (
    <div class="tray" ref={box} tabIndex={-1} role="group" aria-label={t('play:label.controls')} onKeyDown={moveFocus}>
      {controller.isBoardReady.value && <Controls key={view.key} {...props} />}
      {controller.isPointing.value && <Pointer tray={box.current} view={view} />}
    </div>
  );
}

function Controls(props: PlayProps) {
  const words = useWords();
  const { controller, view } = props;
  const { phase, controls } = view;
  const pace = controller.pace.value;
  const send = senderOf(props);
  const next = () => send(NEXT);
  const [first] = controls;

  if (phase === 'intro')
    return <Button icon="play" look="go" isWorded label={t('app:play')} play="start" onPress={next} />;
  if (offersNext(view, pace))
    return <Button icon="next" look="go" isWorded label={t('play:label.next')} play="next" onPress={next} />;
  if (phase === 'curtain' && first)
    return (
      <Button icon="eye" look="go" isWorded label={words(first.label)} play="reveal" onPress={() => send(first)} />
    );
  // Every caller may be on her own tablet, and the table still shows their time.
  if (phase === 'call' && view.display) return <CallButtons calls={controls} pace={pace} onCall={send} onDrop={next} />;

  const done = controls.find(({ play }) => play === 'done');
  const count = controls.find(({ play }) => play === 'count');
  const look = controls.find(({ play }) => play === 'look');
  const keys = controls.filter(({ play }) => !['done', 'count', 'look'].includes(play));
  return (
    <>
      {view.layout === 'strip' && <Strip cells={keys} isWalk={done !== undefined} onPress={send} />}
      {view.layout === 'steps' && <StepButton steps={keys} onPress={send} />}
      {view.layout === 'picks' && <Picks controls={keys} onPress={send} />}
      {done && (
        <Button
          icon="check"
          look="go"
          label={words(done.label)}
          play="done"
          isDisabled={!done.isEnabled}
          onPress={() => send(done)}
        />
      )}
      {look && <Button icon="eye" label={words(look.label)} play="look" onPress={() => send(look)} />}
      {/* The things themselves are touched on the board; this counts the next for a keyboard. It keeps its place to the end. */}
      {view.prompt?.canCount && (
        <Button
          icon="count"
          label={t('play:label.count')}
          play="count"
          isDisabled={!count}
          onPress={() => count && send(count)}
        />
      )}
    </>
  );
}

/** It stays in its place from step to step, and shows the number that has been reached. */
function StepButton({ steps, onPress }: { readonly steps: readonly Control[]; onPress: (control: Control) => void }) {
  const words = useWords();
  const next = steps.find(({ isEnabled }) => isEnabled);
  const here = steps.find(({ state }) => state === 'here');
  return (
    <button
      type="button"
      class="step chunky chunky-plain"
      data-play="answer"
      aria-label={t('play:label.step', { number: next ? words(next.label) : '' })}
      disabled={!next}
      onClick={() => next && onPress(next)}
    >
      {here && steps.some(({ state }) => state === 'origin') && <span>{words(here.label)}</span>}
      <Glyph name="hop" />
    </button>
  );
}

function Picks({ controls, onPress }: { readonly controls: readonly Control[]; onPress: (control: Control) => void }) {
  const words = useWords();
  return (
    <div class="picks" data-crowded={controls.flatMap(({ icons }) => icons).length > ROOMY_ICONS}>
      {controls.map((control, index) => (
        <button
          key={index}
          type="button"
          class="pick chunky chunky-plain"
          data-play={control.play}
          data-glows={control.glows}
          aria-label={words(control.label)}
          aria-pressed={control.state === 'chosen' || undefined}
          disabled={!control.isEnabled}
          onClick={() => onPress(control)}
        >
          <Icons icons={control.icons} />
        </button>
      ))}
    </div>
  );
}
