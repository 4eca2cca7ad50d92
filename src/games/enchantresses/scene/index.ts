export { EnchantressesScene as Scene } from './enchantresses-scene';
