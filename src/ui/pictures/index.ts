export type { Mood } from '../../art/guide';
export { Avatar } from './avatar';
export { FaceView } from './face-view';
export { Guide } from './guide';
export { Hand } from './hand';
export { Icon, type IconName } from './icon';
