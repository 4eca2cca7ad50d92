import { useState } from 'preact/hooks';
import type { SeatKind } from '../../platform/url-settings';
import { childrenIn, type Sitter } from '../../sitting/seating';
import { useServices } from '../services';
import { fillSeats } from '../wish';
import { SitterPicker } from './sitter-picker';

interface Props {
  readonly seats: readonly SeatKind[];
  readonly onChosen: (sitters: readonly Sitter[]) => void;
}

/** Each child taps her picture, and the last tap starts the match. */
export function WhoScreen({ seats, onChosen }: Props) {
  const services = useServices();
  const [picked, setPicked] = useState<readonly Sitter[]>([]);

  function pick(sitter: Sitter): void {
    const now = [...picked, sitter];
    if (now.length < seats.filter((kind) => kind === 'child').length) setPicked(now);
    else onChosen(fillSeats(seats, now, services));
  }

  const onBack = picked.length > 0 ? () => setPicked(picked.slice(0, -1)) : undefined;
  return <SitterPicker key={picked.length} taken={childrenIn(picked)} onPick={pick} onBack={onBack} />;
}
