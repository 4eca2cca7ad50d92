import type { Game } from '../game';
import type { Enchantresses } from './types';

export const enchantressesSpots: Game<Enchantresses>['spots'] = () => ({});
