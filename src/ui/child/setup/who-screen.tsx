import { useState } from 'preact/hooks';
import type { SeatKind } from '../../../links/url-settings';
import { childrenIn, type SeatChoice } from '../../../session/seating';
import { useServices } from '../../kit/services';
import { fillSeats } from '../play-request';
import { SeatPicker } from './seat-picker';

interface Props {
  readonly seats: readonly SeatKind[];
  readonly onChosen: (choices: readonly SeatChoice[]) => void;
}

/** Each child taps her picture, and the last tap starts the match. */
export function WhoScreen({ seats, onChosen }: Props) {
  const services = useServices();
  const [picked, setPicked] = useState<readonly SeatChoice[]>([]);

  function pick(choice: SeatChoice): void {
    const now = [...picked, choice];
    if (now.length < seats.filter((kind) => kind === 'child').length) setPicked(now);
    else onChosen(fillSeats(seats, now, services));
  }

  const onBack = picked.length > 0 ? () => setPicked(picked.slice(0, -1)) : undefined;
  return <SeatPicker key={picked.length} taken={childrenIn(picked)} onPick={pick} onBack={onBack} />;
}
