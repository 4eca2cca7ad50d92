import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { i18n, inLanguage, language, t } from '../../../i18n/index';
import type { ProgressStore } from '../../../progress/store';
import type { Classroom } from '../../../sync/classroom';
import type { Playing, Trouble } from '../../../sync/protocol';
import { playerName } from '../../kit/names';
import { Button, ChildLabel } from '../kit';
import { deviceName, memberOf } from './device-name';
import { SendLesson } from './send-lesson';
import type { Room } from './use-room';

/** One slip is part of learning; a second in a row is worth a walk across the room. */
const STUCK_AT = 2;

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly room: Room;
  readonly classroom: Classroom;
}

/** A tablet's words are looked up, never trusted to be keys. */
const wordsFor = (key: string) =>
  /^\w+:[\w.-]+$/.test(key) && i18n.exists(key, { lng: language.value }) ? t(key) : undefined;

export function LiveRoom({ store, lessons, room, classroom }: Props) {
  const [sendingTo, setSendingTo] = useState<string | null | undefined>();
  const isPaused = classroom.isPaused.value;
  const urgency = (playing: Playing | null) => (playing ? ((playing.trouble?.misses ?? 0) >= STUCK_AT ? 2 : 1) : 0);
  const tablets = room.overview.devices
    .flatMap((device) => {
      const status = room.live.get(device.id);
      return status && (device.role === 'tablet' || status.playing) ? { device, playing: status.playing } : [];
    })
    .sort((a, b) => urgency(b.playing) - urgency(a.playing));

  function titleOf({ lesson, game }: Playing): string {
    const found = lessons.find(({ id }) => id === lesson);
    return found ? inLanguage(found.title) : (wordsFor(`app:say.game.${game}`) ?? '');
  }

  return (
    <section class="desk-stack">
      <div class="desk-row spread">
        <h3>{t('classroom:room.title')}</h3>
        <div class="desk-row">
          <Button icon="next" label={t('classroom:send.title')} onClick={() => setSendingTo(null)} />
          <Button
            icon={isPaused ? 'play' : 'pause'}
            look={isPaused ? 'primary' : undefined}
            label={t(isPaused ? 'classroom:room.resume' : 'classroom:room.pause')}
            onClick={() => void room.order('pause', { isPaused: !isPaused })}
          />
        </div>
      </div>
      <div role="status">
        {isPaused && <p class="desk-note warning">{t('classroom:room.paused')}</p>}
        {tablets.length === 0 && <p class="desk-muted">{t('classroom:room.empty')}</p>}
      </div>
      <ul class="desk-list classroom-room">
        {tablets.map(({ device, playing }) => {
          const children = playing?.children.flatMap((id) => memberOf(store, id) ?? []) ?? [];
          const inTrouble = memberOf(store, playing?.trouble?.child ?? null);
          const first = inTrouble ?? children[0];
          return (
            <li key={device.id} class="desk-card" data-stuck={urgency(playing) === 2} data-free={!playing}>
              <p class="desk-muted">{deviceName(store, device)}</p>
              {children.map((child) => (
                <ChildLabel key={child.id} child={child} />
              ))}
              {playing && children.length === 0 && <strong>{t('app:guest')}</strong>}
              <p>{playing ? titleOf(playing) : t('classroom:room.free')}</p>
              {playing?.trouble && (
                <TroubleNote
                  trouble={playing.trouble}
                  name={inTrouble && children.length > 1 ? playerName(inTrouble) : ''}
                />
              )}
              {first && (
                <Button
                  look="quiet"
                  label={t('classroom:send.other')}
                  about={playerName(first)}
                  onClick={() => setSendingTo(first.id)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {sendingTo !== undefined && (
        <SendLesson
          store={store}
          lessons={lessons}
          room={room}
          link={classroom.link}
          child={sendingTo}
          onClose={() => setSendingTo(undefined)}
        />
      )}
    </section>
  );
}

function TroubleNote({ trouble, name }: { readonly trouble: Trouble; readonly name: string }) {
  const { misses, question, fact, given, slips } = trouble;
  const isStuck = misses >= STUCK_AT;
  const heading = isStuck ? t('classroom:room.stuck', { count: misses }) : t('classroom:room.missed');
  return (
    <div class={`desk-note ${isStuck ? 'warning' : ''}`}>
      <strong>{name ? `${name}. ${heading}` : heading}</strong>
      <p>
        <q>{question}</q>
      </p>
      {given.length > 0 && <p>{t('classroom:room.given', { answers: given.join(', ') })}</p>}
      <p>{t('classroom:room.fact', { fact })}</p>
      {slips.slice(0, 1).map((slip) => (
        <p key={slip}>{wordsFor(`reports:slips.${slip}.may`)}</p>
      ))}
    </div>
  );
}
