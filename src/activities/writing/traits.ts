import { form, type ActivityTraits } from '../traits';

const NUMERALS = { 1: ['K.CC.A.3'] };

export const writing: ActivityTraits<'writing'> = {
  id: 'writing',
  order: 8,
  game: 'enchantresses',
  forms: [
    form('write-trace', 'write', [1, 4], 1 / 20, NUMERALS),
    form('write-heap', 'write', [2, 4], 1 / 20, NUMERALS),
    form('write-turn', 'write', [1, 4], 1 / 5, NUMERALS),
  ],
  load: () => import('./forms'),
};
