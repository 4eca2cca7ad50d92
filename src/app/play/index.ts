export { PlayScreen } from '../../ui/child/play/play-screen';
export { openController } from './controller';
export { openPlan, openRematch, openRequest, openSaved } from './start';
