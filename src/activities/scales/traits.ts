import { form, type ActivityTraits } from '../traits';

export const scales: ActivityTraits<'scales'> = {
  id: 'scales',
  order: 5,
  game: 'enchantresses',
  forms: [
    form('scales-heaps', 'compare', [1, 3], 1 / 2, { 1: ['K.CC.C.6'] }),
    form('scales-sign', 'compare', [3, 6], 1 / 3, { 3: ['K.CC.C.7'], 5: ['1.NBT.B.3'] }),
    form('scales-level', 'equal', [1, 6], 1 / 4, { 1: ['K.CC.C.6'], 4: ['1.OA.D.8'] }),
    form('scales-sums', 'equal', [5, 6], 1 / 3, { 5: ['1.OA.D.7'] }),
  ],
  aids: ['balance'],
  load: () => import('./forms'),
};
