export { BottlesScene as Scene } from './bottles-scene';
