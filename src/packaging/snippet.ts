import { escaped } from './markup';

/** One bare iframe with a height in pixels, since Canvas strips scripts and `aspect-ratio`. */
export const frameSnippet = (link: string, title: string): string =>
  `<iframe src="${escaped(link)}" title="${escaped(title)}" width="100%" height="640" style="border: 0" ` +
  'allow="fullscreen; autoplay" allowfullscreen></iframe>';
