import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { ProgressStore } from '../../../progress/store';
import { LIMITS } from '../../../sync/limits';
import type { Device } from '../../../sync/protocol';
import { dateText } from '../dates';
import { Button, ConfirmDialog, Field } from '../kit';
import { deviceName } from './device-name';
import type { Room } from './use-room';

interface Props {
  readonly store: ProgressStore;
  readonly room: Room;
  /** The id of the device that shows the list. */
  readonly own: string | undefined;
}

const ROLES = ['tablet', 'teacher', 'home'];

export function DeviceList({ store, room, own }: Props) {
  const [open, setOpen] = useState<{ device: Device; act: 'name' | 'remove' } | null>(null);
  const [name, setName] = useState('');
  const devices = [...room.overview.devices].sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
  const close = () => setOpen(null);

  return (
    <section class="desk-card">
      <h3>{t('classroom:devices.title')}</h3>
      <ul class="desk-list classroom-devices">
        {devices.map((device) => {
          const status = room.live.get(device.id);
          const unsent = status?.unsent ?? device.unsent;
          const label = deviceName(store, device);
          const heard = t('classroom:devices.heard', { time: dateText(device.heardAt / 1000, 'moment') });
          return (
            <li key={device.id} data-online={status !== undefined}>
              <div>
                <strong>{label}</strong>{' '}
                {device.id === own && <span class="desk-muted">{t('classroom:devices.own')}</span>}
                <p class="desk-muted">{status ? t('classroom:devices.online') : heard}</p>
                {unsent > 0 && <p class="classroom-unsent">{t('classroom:waiting', { count: unsent })}</p>}
                {!status && device.wasPlaying && <p class="classroom-unsent">{t('classroom:devices.wasPlaying')}</p>}
              </div>
              <div class="desk-row">
                <Button
                  look="quiet"
                  label={t('classroom:devices.rename')}
                  about={label}
                  onClick={() => {
                    setName(device.name);
                    setOpen({ device, act: 'name' });
                  }}
                />
                <Button
                  look="quiet"
                  label={t('classroom:devices.remove')}
                  about={label}
                  onClick={() => setOpen({ device, act: 'remove' })}
                />
              </div>
            </li>
          );
        })}
      </ul>
      {open?.act === 'name' && (
        <ConfirmDialog
          title={deviceName(store, open.device)}
          label={t('classroom:devices.rename')}
          onConfirm={() => void room.order('name-device', { device: open.device.id, name: name.replace(/\s+/g, ' ') })}
          onClose={close}
        >
          <Field label={t('classroom:devices.name')}>
            <input value={name} maxLength={LIMITS.name} onInput={({ currentTarget }) => setName(currentTarget.value)} />
          </Field>
        </ConfirmDialog>
      )}
      {open?.act === 'remove' && (
        <ConfirmDialog
          title={deviceName(store, open.device)}
          look="danger"
          label={t('classroom:devices.remove')}
          onConfirm={() => void room.order('remove-device', { device: open.device.id })}
          onClose={close}
        >
          <p>{t('classroom:devices.removing')}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
