import type { Game } from '../game';
import type { Chase } from './types';

export const chaseSpots: Game<Chase>['spots'] = () => ({});
