import type { Game } from '../game';
import type { RollOff } from './rules';

export const rollOffMoment: Game<RollOff>['moment'] = () => null;
