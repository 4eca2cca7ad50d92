import { PrintPage } from '../print';
import type { Page, PageProps } from './page';

const SettingsPage = ({ settings }: PageProps) => <div class="desk-card">{settings}</div>;

/** The desk opens on the first. */
export const PAGES: readonly Page[] = [
  {
    id: 'print',
    title: 'print:page',
    icon: 'print',
    words: ['print', 'rules', 'enchantresses', 'share'],
    View: PrintPage,
  },
  { id: 'settings', title: 'desk:pages.settings', icon: 'settings', View: SettingsPage },
];
