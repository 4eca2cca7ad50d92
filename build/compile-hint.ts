import type { Plugin } from 'vite';

/** Chrome compiles a script that begins so on another thread while it downloads, and not piece by piece as it runs. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/** Marks the site's first chunk. It comes last of all, since Vite puts a line of its own at the top of a chunk. */
export const compileHint = (): Plugin => ({
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) if (file.type === 'chunk' && file.isEntry) file.code = HINT + file.code;
    },
  },
});
