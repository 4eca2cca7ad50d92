import { clipName, phrasesOf } from '../phrases';

const NAMES = 'name';

/** Like a clip, a recording is filed by its words. */
export const keyOfClip = (folder: string, clip: string): string => `${folder}/${clip.replace('.mp3', '')}`;

export const phraseKey = (code: string, text: string): string => keyOfClip(code, clipName(text));

/** A name serves every language, and every child who bears it. */
export const nameKey = (name: string): string => phraseKey(NAMES, phrasesOf([name])[0]?.text ?? '');

export const isNameKey = (key: string): boolean => key.startsWith(`${NAMES}/`);
