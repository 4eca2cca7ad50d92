/** The Content-Security-Policy of every page that is built or packed. `code` is where scripts and styles come from. */
export const contentPolicy = (code: "'self'" | "'unsafe-inline'"): string =>
  [
    "default-src 'self'",
    `script-src ${code}`,
    `style-src ${code}`,
    ...['img', 'font', 'media', 'connect'].map((kind) => `${kind}-src 'self' data: blob:`),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
