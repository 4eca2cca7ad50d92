/** All that a package is made of. */
export interface Kit {
  readonly parts: Readonly<Record<Part, string>>;
  /** The voice clips and the stories' pictures, as data URLs by path. */
  readonly clips: Readonly<Record<string, string>>;
}

/** `app.js` is a classic script, and with `app.css` it holds every font and picture. `voice.json` has each `VoiceIndex`. */
export const PARTS = ['boot.js', 'app.js', 'app.css', 'trouble.html', 'NOTICES.txt', 'voice.json'] as const;
export type Part = (typeof PARTS)[number];

/** Where the built site keeps the kit. It is a script, since a page on `file://` may not fetch. */
export const KIT_PATH = 'portable/kit.js';
const OPENING = 'window.capsAndCauldronsKit = ';

export const kitScript = (kit: Kit): string => OPENING + JSON.stringify(kit);
export const kitFromScript = (script: string): Kit => JSON.parse(script.slice(OPENING.length)) as Kit;
