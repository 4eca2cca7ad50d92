export { WritingScene as Scene } from './writing-scene';
