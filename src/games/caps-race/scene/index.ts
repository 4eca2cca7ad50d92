export { RaceScene as Scene } from './race-scene';
