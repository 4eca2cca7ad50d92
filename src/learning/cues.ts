/** Things that happen with a sound. Scenes and screens name them; the platform plays them. */
export type Cue =
  | 'tap'
  | 'roll'
  | 'hop'
  | 'bump'
  | 'home'
  | 'lock'
  | 'free'
  | 'drop'
  | 'swap'
  | 'call'
  | 'magic'
  | 'right'
  | 'again'
  | 'cheer';
