import { range } from '../../../core/lists';
import type { Icon, Spot } from '../../../learning/display';
import type { Rung } from '../../../learning/ladder';
import { message, type Message } from '../../../learning/message';
import type { Command } from '../../../session/advance';
import { gameOf, partOf } from '../../../session/state';
import type { Frame } from './table';

/** Something that a child can press: always a button in the tray, and a second one on the board where it has a spot. */
export interface Press {
  readonly play: string;
  readonly label: Message;
  readonly icons: readonly Icon[];
  readonly command: Command;
  readonly isEnabled: boolean;
  readonly spot?: Spot;
  readonly glows?: boolean;
}

const numberMessage = (number: number): Message => message('play:label.number', { number });

export function pressesOf(frame: Frame, hasRealDie: boolean): Press[] {
  const { beat, decision, seat, sitting } = frame;
  if (beat.kind === 'question') return answerPresses(beat.rung);
  const presses = (decision?.controls ?? []).map(({ action, ...control }): Press => ({
    ...control,
    isEnabled: true,
    command: { type: 'move', move: { seat, action } },
  }));
  if (!hasRealDie || presses[0]?.play !== 'roll' || partOf(sitting).dice) return presses;

  return range(1, 6).map((value) => {
    const icon = gameOf(sitting).dieIcon(value);
    const action = { type: 'roll', value };
    const label = icon.kind === 'colour-die' ? message(`play:label.face.${icon.face}`) : numberMessage(value);
    return { play: 'roll', label, icons: [icon], isEnabled: true, command: { type: 'move', move: { seat, action } } };
  });
}

function answerPresses({ input, taps }: Rung): Press[] {
  const options =
    input.kind === 'choice'
      ? input.options
      : range(input.from, input.to).map((value) => ({
          value,
          icons: [],
          label: numberMessage(value),
          spot: input.spots?.[value],
        }));
  return options.map(({ value, ...option }) => ({
    ...option,
    play: 'answer',
    isEnabled: taps.includes(value),
    command: { type: 'tap', tap: value },
  }));
}
