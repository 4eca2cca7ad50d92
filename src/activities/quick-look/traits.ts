import { form, type ActivityTraits } from '../traits';

export const quickLook: ActivityTraits<'quick-look'> = {
  id: 'quick-look',
  order: 1,
  game: 'caps-race',
  forms: [
    form('look-match', 'pips', [1, 4], 1 / 4, { 1: ['K.CC.B.4', 'K.CC.B.5'] }),
    form('look-build', 'pips', [1, 4], 1 / 5, { 1: ['K.CC.B.4', 'K.CC.B.5'] }),
    form('look-find', 'pips', [1, 4], 1 / 3, { 1: ['K.CC.B.4', 'K.CC.B.5'] }),
  ],
  load: () => import('./forms'),
};
