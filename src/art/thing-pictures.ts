import { avatarUrl } from './avatars';
import { stickerUrl } from './stickers';

/** The things that activities count, among the pictures that the project has as files. */
export const thingUrl = (thing: string): string => (thing === 'duck' ? avatarUrl(thing) : stickerUrl(thing));
