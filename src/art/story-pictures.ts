/** They are files beside the page, so that a package carries only its own. One HTML file has them as data URLs. */
export function storyPictureUrl(name: string): string {
  const path = storyPicturePath(name);
  return (globalThis as { capsAndCauldronsFiles?: Record<string, string> }).capsAndCauldronsFiles?.[path] ?? path;
}

export const STORY_FOLDER = 'story/';

export const storyPicturePath = (name: string): string => `${STORY_FOLDER}${name}.svg`;

export const placeUrl = (unit: string): string => storyPictureUrl(`place-${unit}`);
