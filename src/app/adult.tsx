import { LESSONS } from '../platform/lessons';
import { Desk, DESK_WORDS } from '../ui/adult/desk';
import { useServices } from '../ui/services';
import { DeviceSettings } from '../ui/settings/device-settings';

export const ADULT_WORDS = [...DESK_WORDS, 'settings', 'sound'];

export function AdultScreen({ onClose }: { readonly onClose: () => void }) {
  const { progress } = useServices();
  return <Desk store={progress} lessons={LESSONS} settings={<DeviceSettings />} onClose={onClose} />;
}
