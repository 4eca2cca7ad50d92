export { ChaseScene as Scene } from './chase-scene';
