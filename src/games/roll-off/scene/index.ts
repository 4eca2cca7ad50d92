export { RollOffScene as Scene } from './roll-off-scene';
