export { AVATARS, BOT_AVATARS, TEAM_AVATARS } from './avatar-ids';

const urls = import.meta.glob<string>('./*.svg', {
  base: '../../assets/avatars',
  query: '?url',
  import: 'default',
  eager: true,
});

/** An unknown id, as from a file made by a newer version, gets the fox. */
export const avatarUrl = (id: string): string => urls[`./${id}.svg`] ?? avatarUrl('fox');
