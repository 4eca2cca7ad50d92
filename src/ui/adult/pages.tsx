import { PrintPage } from '../print';
import { LessonFormPage } from './lesson-form';
import type { Page, PageProps } from './page';

const SettingsPage = ({ settings }: PageProps) => <div class="desk-card">{settings}</div>;

/** The desk opens on the first. */
export const PAGES: readonly Page[] = [
  {
    id: 'lesson',
    title: 'lesson-form:page',
    icon: 'sparkle',
    words: ['lesson-form', 'lesson-errors', 'share'],
    View: LessonFormPage,
  },
  {
    id: 'print',
    title: 'print:page',
    icon: 'print',
    words: ['print', 'rules', 'enchantresses', 'share'],
    View: PrintPage,
  },
  { id: 'settings', title: 'desk:pages.settings', icon: 'settings', View: SettingsPage },
];
