import { LESSONS } from '../files/shipped-lessons';
import { linesOf } from '../packaging/lesson-lines';
import { LinesOfLesson } from '../ui/teacher/share/lesson-lines';
import { Desk, DESK_WORDS } from '../ui/teacher/desk';
import type { PageProps } from '../ui/teacher/page';
import { useServices } from '../ui/kit/services';
import { DeviceSettings } from '../ui/teacher/device-settings';

export const ADULT_WORDS = [...DESK_WORDS, 'settings', 'sound'];

export function AdultScreen(props: Pick<PageProps, 'play' | 'gather'> & { readonly onClose: () => void }) {
  const { progress } = useServices();
  return (
    <LinesOfLesson.Provider value={linesOf}>
      <Desk store={progress} lessons={LESSONS} settings={<DeviceSettings />} {...props} />
    </LinesOfLesson.Provider>
  );
}
