import { createContext } from 'preact';
import type { LinesOf } from '../../../packaging/clips';

/** Finding a lesson's lines takes whole sessions, which no screen may import, so the app provides it. */
export const LinesOfLesson = createContext<LinesOf>(() => ({ has: () => true, hasNumber: () => true }));
