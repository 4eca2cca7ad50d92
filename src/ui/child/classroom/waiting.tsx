import './classroom.css';
import type { ComponentChildren } from 'preact';
import { Guide } from '../../kit/pictures';
import { Sheet } from '../../kit/sheet';
import { useSpoken } from '../../kit/use-speech';

interface Props {
  /** The key of what the guide says. */
  readonly words: string;
  readonly onLeave: () => void;
  readonly children?: ComponentChildren;
}

export function Waiting({ words, onLeave, children }: Props) {
  return (
    <Sheet title={useSpoken(words)} onBack={onLeave}>
      <div class="waiting">{children ?? <Guide mood="idle" />}</div>
    </Sheet>
  );
}
