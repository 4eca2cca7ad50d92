import { PrintPage } from './print';
import { BackupsPage } from './backups/backups-page';
import { ChildrenPage } from './children/children-page';
import { lazyView } from '../kit/lazy-view';
import { LessonFormPage } from './lesson-form';
import type { Page, PageProps } from './page';
import { ProgressPage } from './progress/progress-page';
import { VoicePage } from './voice';

const SettingsPage = ({ settings }: PageProps) => <div class="desk-card">{settings}</div>;

const DAILY_PAGES: readonly Page[] = import.meta.env.PACKAGED
  ? []
  : [
      {
        id: 'today',
        title: 'desk:pages.today',
        icon: 'clock',
        roles: ['alone', 'teacher', 'home'],
        needsArchive: true,
        View: lazyView(
          async () => (await import('./today/today-page')).TodayPage,
          'plan',
          'homework',
          'family',
          'goodbye',
          'mastery',
          'course',
        ),
      },
      {
        id: 'plan',
        title: 'desk:pages.plan',
        icon: 'calendar',
        isForGroups: true,
        View: lazyView(async () => (await import('./plan/plan-page')).PlanPage, 'plan'),
      },
    ];

/** The teacher's page of tablets, and the page that says how any other device of the class stands. */
const classroomPage = (id: 'classroom' | 'connection', roles: Page['roles']): Page[] =>
  import.meta.env.CLASS_SERVER
    ? [
        {
          id,
          roles,
          title: `classroom:pages.${id}`,
          icon: 'tablet',
          View: lazyView(async () => (await import('./classroom/classroom-page')).ClassroomPage, 'share'),
        },
      ]
    : [];

/** The desk opens on the first. */
export const PAGES: readonly Page[] = [
  ...DAILY_PAGES,
  ...classroomPage('classroom', ['teacher']),
  {
    id: 'progress',
    title: 'desk:pages.progress',
    icon: 'eye',
    words: ['reports', 'mastery'],
    needsArchive: true,
    View: ProgressPage,
  },
  { id: 'class', title: 'desk:pages.class', icon: 'team', words: ['class-list'], View: ChildrenPage },
  {
    id: 'lesson',
    title: 'lesson-form:page',
    icon: 'sparkle',
    words: ['lesson-form', 'reports', 'lesson-errors', 'share'],
    View: LessonFormPage,
  },
  {
    id: 'print',
    title: 'print:page',
    icon: 'print',
    words: ['print', 'rules', 'enchantresses', 'share'],
    View: PrintPage,
  },
  {
    id: 'backups',
    title: 'desk:pages.backups',
    icon: 'drop',
    words: ['backups'],
    needsArchive: true,
    View: BackupsPage,
  },
  { id: 'voice', title: 'desk:pages.voice', icon: 'microphone', View: VoicePage },
  ...classroomPage('connection', ['tablet', 'home']),
  {
    id: 'settings',
    title: 'desk:pages.settings',
    icon: 'settings',
    roles: ['alone', 'teacher', 'tablet', 'home'],
    View: SettingsPage,
  },
];
