// An activity is its folder, and one line here.
export { quickLook } from './quick-look/traits';
export { recipe } from './recipe/traits';
export { underTheCap } from './under-the-cap/traits';
export { path } from './path/traits';
export { scales } from './scales/traits';
export { bottles } from './bottles/traits';
export { stories } from './stories/traits';
export { writing } from './writing/traits';
