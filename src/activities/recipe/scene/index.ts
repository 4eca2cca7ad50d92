export { RecipeScene as Scene } from './recipe-scene';
