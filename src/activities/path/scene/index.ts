export { PathScene as Scene } from './path-scene';
