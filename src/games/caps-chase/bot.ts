import { pick } from '../../engine/rng';
import type { Bot } from '../game';
import type { Chase } from './types';

export const chaseBot: Bot<Chase> = { choose: (_view, actions, _style, rng) => pick(actions, rng) };
