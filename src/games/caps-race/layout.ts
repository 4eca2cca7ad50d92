import type { Game } from '../game';
import type { Race } from './types';

export const raceSpots: Game<Race>['spots'] = () => ({});
