export { HowToPlay } from './how-to-play';
