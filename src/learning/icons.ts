import type { Seat } from '../core/seats';
import type { Icon } from './display';

export const text = (written: string | number): Icon => ({ kind: 'text', text: String(written) });

export const dots = (count: number): Icon => ({ kind: 'dots', count });

export const pipDie = (value: number): Icon => ({ kind: 'die', value });

export const frames = (groups: readonly number[], taken = 0): Icon => ({ kind: 'ten-frames', groups, taken });

export const many = (icon: Icon, count: number): Icon => ({ kind: 'many', icon, count });

export const playerIcon = (seat: Seat): Icon => ({ kind: 'player', seat });
