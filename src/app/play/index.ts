export { PlayScreen } from '../../ui/child/play/play-screen';
export { openTable } from './director';
export { openRematch, openSaved, openRequest } from './start';
