import { range } from '../../engine/lists';
import type { Face, Spot } from '../../learning/display';
import type { Rung } from '../../learning/ladder';
import { line, type Line } from '../../learning/line';
import type { Command } from '../../sitting/advance';
import { gameOf, partOf } from '../../sitting/sitting';
import type { Frame } from './table';

/** Something that a child can press: always a button in the tray, and a second one on the board where it has a spot. */
export interface Press {
  readonly play: string;
  readonly label: Line;
  readonly faces: readonly Face[];
  readonly command: Command;
  readonly isEnabled: boolean;
  readonly spot?: Spot;
  readonly glows?: boolean;
}

const numberLine = (number: number): Line => line('play:label.number', { number });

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
    const face = gameOf(sitting).dieFace(value);
    const action = { type: 'roll', value };
    const label = face.kind === 'colour-die' ? line(`play:label.face.${face.face}`) : numberLine(value);
    return { play: 'roll', label, faces: [face], isEnabled: true, command: { type: 'move', move: { seat, action } } };
  });
}

function answerPresses({ input, taps }: Rung): Press[] {
  const options =
    input.kind === 'choice'
      ? input.options
      : range(input.from, input.to).map((value) => ({
          value,
          faces: [],
          label: numberLine(value),
          spot: input.spots?.[value],
        }));
  return options.map(({ value, ...option }) => ({
    ...option,
    play: 'answer',
    isEnabled: taps.includes(value),
    command: { type: 'tap', tap: value },
  }));
}
