export { ScalesScene as Scene } from './scales-scene';
