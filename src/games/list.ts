// A game is its folder, and one line here.
export { race } from './caps-race/game';
export { chase } from './caps-chase/game';
export { enchantresses } from './enchantresses/game';
