import { form, type ActivityTraits } from '../traits';

export const underTheCap: ActivityTraits<'under-the-cap'> = {
  id: 'under-the-cap',
  order: 3,
  game: 'caps-chase',
  forms: [
    form('cap-hidden', 'bonds', [2, 5], 1 / 4, { 2: ['K.OA.A.5'], 4: ['1.OA.B.4'] }),
    form('cap-house', 'bonds', [2, 5], 1 / 5, { 2: ['K.OA.A.3'] }),
    form('cap-pair', 'bonds', [3, 5], 1 / 10, { 3: ['K.OA.A.3'], 4: ['K.OA.A.4'] }),
  ],
  load: () => import('./forms'),
};
