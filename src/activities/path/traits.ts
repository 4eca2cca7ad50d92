import { form, type ActivityTraits } from '../traits';

const COUNTING_ON = { 2: ['K.CC.A.2'], 6: ['K.CC.A.2', '1.NBT.A.1'] };

export const path: ActivityTraits<'path'> = {
  id: 'path',
  order: 4,
  game: 'caps-race',
  forms: [
    form('path-gap', 'order', [2, 6], 1 / 4, COUNTING_ON),
    form('path-muddle', 'order', [2, 6], 1 / 6, COUNTING_ON),
    form('path-back', 'order', [2, 6], 1 / 12, COUNTING_ON),
    form('path-tens', 'order', [4, 6], 1 / 100, { 4: ['K.CC.A.1'] }),
    form('path-line', 'order', [3, 6], 1 / 4, COUNTING_ON),
  ],
  aids: ['number-path'],
  load: () => import('./forms'),
};
