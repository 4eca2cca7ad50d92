import type { Seat } from '../engine/seats';
import type { Face } from './display';

export const text = (written: string | number): Face => ({ kind: 'text', text: String(written) });

export const dots = (count: number): Face => ({ kind: 'dots', count });

export const pipDie = (value: number): Face => ({ kind: 'die', value });

export const frames = (groups: readonly number[], taken = 0): Face => ({ kind: 'ten-frames', groups, taken });

export const many = (face: Face, count: number): Face => ({ kind: 'many', face, count });

export const playerFace = (seat: Seat): Face => ({ kind: 'player', seat });
