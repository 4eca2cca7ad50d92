import { form, type ActivityTraits } from '../traits';

export const recipe: ActivityTraits<'recipe'> = {
  id: 'recipe',
  order: 2,
  game: 'enchantresses',
  forms: [
    form('recipe-count', 'count', [1, 4], 1 / 5, { 1: ['K.CC.B.5'] }),
    form('recipe-more', 'add', [2, 4], 1 / 10, { 2: ['K.OA.A.1'] }),
    form('recipe-take', 'subtract', [2, 4], 1 / 20, { 2: ['K.OA.A.1'] }),
    form('recipe-fill', 'bonds', [2, 4], 1 / 4, { 2: ['K.OA.A.1'], 3: ['K.OA.A.4'] }),
  ],
  aids: ['ten-frame'],
  load: () => import('./forms'),
};
