import * as v from 'valibot';
import type { Positions } from '../game';
import type { Enchantresses } from './types';

export const enchantressesPositions: Positions<Enchantresses> = { schema: v.unknown(), prepare: (state) => state };
