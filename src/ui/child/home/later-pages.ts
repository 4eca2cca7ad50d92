export { PlaceSheet } from './place-sheet';
export { ToysSheet } from './toys-sheet';
