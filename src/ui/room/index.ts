import { lazyView } from '../kit/lazy-view';

/** A whole group at one screen: what the teacher puts up, and the table with her own controls. */
export const RoomSetup = import.meta.env.PACKAGED
  ? () => null
  : lazyView(async () => (await import('./room-setup')).RoomSetup, 'room', 'desk', 'reports', 'activities');

export const RoomScreen = import.meta.env.PACKAGED
  ? () => null
  : lazyView(async () => (await import('./room-screen')).RoomScreen, 'room');
