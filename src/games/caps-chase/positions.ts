import * as v from 'valibot';
import type { Positions } from '../game';
import type { Chase } from './types';

export const chasePositions: Positions<Chase> = { schema: v.unknown(), prepare: (state) => state };
