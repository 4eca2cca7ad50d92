import type { Page, PageProps } from './page';

const SettingsPage = ({ settings }: PageProps) => <div class="desk-card">{settings}</div>;

/** The desk opens on the first. */
export const PAGES: readonly Page[] = [
  { id: 'settings', title: 'desk:pages.settings', icon: 'settings', View: SettingsPage },
];
