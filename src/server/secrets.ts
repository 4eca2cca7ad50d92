import { createHash, createHmac, randomBytes } from 'node:crypto';

export const newId = (): string => randomBytes(8).toString('hex');

/** 128 bits. Hex survives a messenger, which may take a link's last dash or underscore for punctuation. */
export const newKey = (): string => randomBytes(16).toString('hex');

export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export const linkIdOf = (key: string): string => hashOf(key).slice(0, 32);

const proofOf = (key: string, secret: string) => createHmac('sha256', key).update(secret).digest('hex').slice(0, 32);

/** A token proves which link it came from, so a database that was copied before its device joined can still admit it. */
export function newToken(key: string): string {
  const secret = newKey();
  return [linkIdOf(key), secret, proofOf(key, secret)].join('.');
}

export const linkIdIn = (token: string): string => token.split('.')[0] ?? '';

export function cameFrom(key: string, token: string): boolean {
  const [, secret = ''] = token.split('.');
  // Hashes are compared, so that the time it takes tells nothing of the proof.
  return hashOf(token) === hashOf([linkIdOf(key), secret, proofOf(key, secret)].join('.'));
}
