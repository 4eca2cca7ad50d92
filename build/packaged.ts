import type { Plugin } from 'vite';

/** Where the build for packages is written. Only the kit keeps it. */
export const PACKAGED = 'dist/packaged';

/** The namespaces of the pages that `import.meta.env.PACKAGED` leaves out. */
const LEFT_OUT = ['classroom', 'plan', 'family', 'homework', 'room', 'paper', 'lesson-plans'];

/** An LMS has one learner and its own calendar, so a package holds none of a class's or a family's pages. */
export const withoutUnusedWords = (): Plugin => ({
  name: 'without-unused-words',
  applyToEnvironment: ({ name }) => name === 'packaged',
  load: { filter: { id: new RegExp(`/locales/\\w+/(${LEFT_OUT.join('|')})\\.json$`) }, handler: () => '{}' },
});

/** Its own links then carry a lesson whole, and nobody scans those. */
export const withoutLinkBases = (): Plugin => ({
  name: 'without-link-bases',
  applyToEnvironment: ({ name }) => name === 'packaged',
  load: { filter: { id: /\/link-bases-2\.json$/ }, handler: () => '[]' },
});
