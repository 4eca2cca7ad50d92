export { UnderTheCapScene as Scene } from './under-the-cap-scene';
