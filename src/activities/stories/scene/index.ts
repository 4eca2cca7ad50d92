export { StoriesScene as Scene } from './stories-scene';
