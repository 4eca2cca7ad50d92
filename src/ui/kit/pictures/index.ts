export type { Mood } from '../../../art/guide';
export { Avatar } from './avatar';
export { IconView } from './icon-view';
export { Guide } from './guide';
export { Hand } from './hand';
export { Glyph, type GlyphName } from './glyph';
