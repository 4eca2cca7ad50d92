import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/index';
import { minutesOf, spellAt, type Spell } from '../../room/screen-time';
import type { KeyValue } from '../../storage/key-value';
import { Glyph } from '../kit/pictures';
import { useServices } from '../kit/services';

const KEY = 'device::screen-time';
const TICK_MS = 5000;

/** Kept on the device, so that a reload does not start it again. */
function tick(storage: KeyValue): Spell {
  const [since, latest] = (storage.get(KEY) ?? '').split(' ').map(Number);
  const spell = spellAt(since && latest ? [since, latest] : null, Date.now());
  storage.set(KEY, spell.join(' '));
  return spell;
}

/** It only tells the teacher: a child in the middle of a task is not cut off. */
export function ScreenClock({ minutes }: { readonly minutes: number }) {
  const { storage, sound } = useServices();
  const [spent, setSpent] = useState(() => minutesOf(tick(storage)));
  const isUp = spent >= minutes;
  useEffect(() => {
    const timer = setInterval(() => !document.hidden && setSpent(minutesOf(tick(storage))), TICK_MS);
    return () => clearInterval(timer);
  }, [storage]);
  useEffect(() => {
    if (isUp) sound.cue('magic');
  }, [isUp, sound]);

  return (
    <p class="room-clock" data-up={isUp}>
      <Glyph name="clock" /> {!isUp && t('room:clock', { spent: Math.floor(spent), minutes })}
      <span role="alert">{isUp && t('room:timeUp', { count: minutes })}</span>
    </p>
  );
}
