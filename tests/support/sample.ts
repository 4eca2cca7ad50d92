/** `npm run test:full` takes every case of every sweep. `npm test` takes a sample, and stays under ten minutes. */
export const IS_FULL = Boolean(process.env.TEST_FULL);

/** All of `cases` in a full run, and otherwise one. Callers with different `turn`s take different ones. */
export const sample = (cases, turn = 0) => (IS_FULL ? cases : [cases[turn % cases.length]]);
