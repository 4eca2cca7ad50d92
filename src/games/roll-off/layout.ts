import type { Game } from '../game';
import type { RollOff } from './rules';

export const rollOffSpots: Game<RollOff>['spots'] = () => ({});
