import { lazyView } from '../../kit/lazy-view';

/** At home, the link to send back; at the desk, what that link has brought. */
export const HomeworkScreen = import.meta.env.PACKAGED
  ? () => null
  : lazyView(async () => (await import('./homework-screen')).HomeworkScreen, 'homework', 'desk', 'share');
