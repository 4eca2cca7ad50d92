import { form, type ActivityTraits } from '../traits';

const TENS_AND_ONES = { 4: ['K.NBT.A.1'], 5: ['1.NBT.B.2'] };

export const bottles: ActivityTraits<'bottles'> = {
  id: 'bottles',
  order: 6,
  game: 'enchantresses',
  forms: [
    form('bottles-pour', 'tens', [4, 5], 1 / 100, { 4: ['K.NBT.A.1'] }),
    form('bottles-build', 'tens', [4, 6], 1 / 20, TENS_AND_ONES),
    form('bottles-label', 'tens', [4, 6], 1 / 20, TENS_AND_ONES),
    form('bottles-ten', 'tens', [5, 6], 1 / 50, { 5: ['1.NBT.C.5'] }),
    form('bottles-add', 'tens', [6, 6], 1 / 50, { 6: ['1.NBT.C.4'] }),
    form('bottles-take', 'tens', [6, 6], 1 / 50, { 6: ['1.NBT.C.6'] }),
  ],
  load: () => import('./forms'),
};
