import { pick } from '../../engine/rng';
import type { Bot } from '../game';
import type { Race } from './types';

export const raceBot: Bot<Race> = { choose: (_view, actions, _style, rng) => pick(actions, rng) };
