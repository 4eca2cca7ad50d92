import type { Message } from '../learning/message';

/** The page's address asks for something impossible. Each problem names the setting and what it allows. */
export class SettingError extends Error {
  constructor(readonly problems: readonly Message[]) {
    super('The link has a bad setting.');
    this.name = 'SettingError';
  }
}
