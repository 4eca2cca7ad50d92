export { PlayScreen } from '../../ui/child/play/play-screen';
export { openController } from './controller';
export { openRematch, openRequest, openSaved } from './start';
