import { FORMS } from '../../src/activities/menu';
import type { Estimates } from '../../src/learning/estimates';
import type { Player } from '../../src/session/players';

export const child = (estimates: Estimates): Player => ({
  kind: 'child',
  avatar: '',
  name: '',
  children: [],
  estimates,
  pinned: null,
});

export const ALL_FORMS = FORMS.map(({ kind }) => kind);

export const BOT: Player = { kind: 'bot', avatar: '', style: 'gentle' };
