import type { Game } from '../game';
import type { Chase } from './types';

export const chaseMoment: Game<Chase>['moment'] = () => null;
