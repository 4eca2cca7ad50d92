import { pick } from '../../engine/rng';
import type { Bot } from '../game';
import type { Enchantresses } from './types';

export const enchantressesBot: Bot<Enchantresses> = { choose: (_view, actions, _style, rng) => pick(actions, rng) };
