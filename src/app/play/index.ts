export { PlayScreen } from '../../ui/play/play-screen';
export { openTable } from './director';
export { openRematch, openSaved, openWish } from './start';
