import type { Game } from '../game';
import type { Enchantresses } from './types';

export const enchantressesMoment: Game<Enchantresses>['moment'] = () => null;
