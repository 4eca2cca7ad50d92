import { lazyView } from '../../kit/lazy-view';

export const Goodbye = lazyView(async () => (await import('./goodbye-screen')).GoodbyeScreen, 'goodbye');
