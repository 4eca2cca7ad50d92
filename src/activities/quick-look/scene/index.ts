export { QuickLookScene as Scene } from './quick-look-scene';
