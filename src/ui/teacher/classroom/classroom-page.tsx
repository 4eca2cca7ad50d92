import './classroom.css';
import { t } from '../../../i18n/index';
import type { Classroom } from '../../../sync/classroom';
import { useServices } from '../../kit/services';
import type { PageProps } from '../page';
import { DeviceList } from './device-list';
import { FamilyCards } from './family-cards';
import { LinkCard } from './link-card';
import { LiveRoom } from './live-room';
import { OpenTables } from './open-tables';
import { ThisDevice } from './this-device';
import { useRoom } from './use-room';

export function ClassroomPage(props: PageProps) {
  const { classroom } = useServices();
  if (!classroom) return null;
  if (classroom.role === 'teacher') return <TeachersView {...props} classroom={classroom} />;
  return classroom.links.map((link) => <ThisDevice key={link.membership().id} store={props.store} link={link} />);
}

function TeachersView({ store, lessons, goTo, classroom }: PageProps & { readonly classroom: Classroom }) {
  const { link } = classroom;
  const room = useRoom(link);
  const hasTablets = room?.overview.devices.some(({ role }) => role === 'tablet');
  return (
    <>
      <h2>{link.membership().className || t('classroom:pages.classroom')}</h2>
      {room && store.children().length === 0 && (
        <p class="desk-note desk-row spread">
          {t('classroom:noChildren')}
          <button type="button" class="desk-button primary" onClick={() => goTo('class')}>
            {t('desk:add.title')}
          </button>
        </p>
      )}
      {room && hasTablets && <LiveRoom store={store} lessons={lessons} room={room} classroom={classroom} />}
      <OpenTables link={link} />
      {room && hasTablets && <DeviceList store={store} room={room} own={link.device.value?.id} />}
      <div class="desk-columns classroom-cards">
        {room && <LinkCard room={room} role="tablet" />}
        {room && <FamilyCards store={store} room={room} link={link} />}
        <div class="desk-stack">
          {room && <LinkCard room={room} role="teacher" />}
          <ThisDevice store={store} link={link} />
        </div>
      </div>
      {room && !hasTablets && <DeviceList store={store} room={room} own={link.device.value?.id} />}
    </>
  );
}
