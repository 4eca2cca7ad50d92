import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { ClassLink } from '../../../sync/class-link';
import type { Body, Overview, RequestName, Status } from '../../../sync/protocol';
import { notify } from '../kit';

const ROLL_CALL_MS = 5000;
/** A device that has missed this many roll calls has gone, though the server has yet to notice. */
const MISSED_CALLS = 3;

export interface Room {
  readonly overview: Overview;
  /** By device, for those that are in touch now. */
  readonly live: ReadonlyMap<string, Status>;
  /** Resolves to whether it was done. If not, the teacher has been told. */
  order<Name extends RequestName>(name: Name, body: Body<Name>): Promise<boolean>;
}

/** The class's devices, kept up to date for as long as the page is open. Null while the server is out of reach. */
export function useRoom(link: ClassLink): Room | null {
  const [overview, setOverview] = useState<Overview | null>(null);
  const [heard, setHeard] = useState<ReadonlyMap<string, { status: Status | null; call: number }>>(new Map());
  const calls = useRef(0);
  const isOnline = link.reach.value === 'online';
  const refresh = () => link.ask('overview', {}).then(setOverview, () => undefined);

  useEffect(() => {
    if (!isOnline) return;
    const timer = setInterval(() => {
      calls.current++;
      void refresh();
    }, ROLL_CALL_MS);
    const stop = link.on('status', (device, status) =>
      setHeard((before) => new Map(before).set(device, { status, call: calls.current })),
    );
    void refresh();
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [link, isOnline]);

  const live = new Map(
    [...heard].flatMap(([id, { status, call }]) =>
      status && calls.current - call < MISSED_CALLS ? [[id, status] as const] : [],
    ),
  );
  // A device that has just come or gone is worth a fresh list.
  useEffect(() => void (overview && refresh()), [live.size]);

  if (!overview || !isOnline) return null;
  return {
    overview,
    live,
    order: (name, body) =>
      link.ask(name, body).then(
        () => refresh().then(() => true),
        () => {
          notify(t('classroom:notDone'));
          return false;
        },
      ),
  };
}
