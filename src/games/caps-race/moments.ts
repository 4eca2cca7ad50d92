import type { Game } from '../game';
import type { Race } from './types';

export const raceMoment: Game<Race>['moment'] = () => null;
