import { storyPictureUrl } from './story-pictures';
import { STORY_STICKERS } from './story-stickers';

const urls = import.meta.glob<string>('./*.svg', {
  base: '../../assets/stickers',
  query: '?url',
  import: 'default',
  eager: true,
});

export const STICKERS: readonly string[] = Object.keys(urls).map((path) => path.slice('./'.length, -'.svg'.length));

/** An unknown id, as from a file made by a newer version, gets the star. */
export const stickerUrl = (id: string): string =>
  urls[`./${id}.svg`] ?? (STORY_STICKERS.includes(id) ? storyPictureUrl(id) : stickerUrl('star'));
