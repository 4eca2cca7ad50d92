import * as v from 'valibot';
import type { Positions } from '../game';
import type { Race } from './types';

export const racePositions: Positions<Race> = { schema: v.unknown(), prepare: (state) => state };
