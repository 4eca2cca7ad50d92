import { form, type ActivityTraits } from '../traits';

const WORD_PROBLEMS = { 2: ['K.OA.A.2'], 5: ['1.OA.A.1'] };

export const stories: ActivityTraits<'stories'> = {
  id: 'stories',
  order: 7,
  game: 'caps-chase',
  forms: [
    form('story-act', 'stories', [2, 6], 1 / 20, WORD_PROBLEMS),
    form('story-sum', 'stories', [3, 6], 1 / 100, WORD_PROBLEMS),
    form('story-make', 'stories', [3, 6], 1 / 100, WORD_PROBLEMS),
    form('story-compare', 'stories', [4, 6], 1 / 20, WORD_PROBLEMS),
    form('story-three', 'stories', [5, 6], 1 / 100, { 5: ['1.OA.A.2'] }),
  ],
  load: () => import('./forms'),
};
