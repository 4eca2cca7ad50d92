/** What each folder of `src` may import, besides itself. docs/architecture.md draws the same arrows. */
const MAY_IMPORT = {
  engine: [],
  learning: ['engine'],
  art: ['engine'],
  games: ['engine', 'learning', 'stage', 'art'],
  course: ['engine', 'learning', 'games'],
  sitting: ['engine', 'learning', 'games', 'course'],
  stage: ['engine', 'learning', 'art'],
  embed: [],
  platform: ['engine', 'learning', 'games', 'course', 'sitting', 'embed'],
  ui: ['engine', 'learning', 'games', 'course', 'sitting', 'art', 'platform'],
  cli: ['engine', 'learning', 'games', 'course', 'platform'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        folder,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
      ),
    ),
    rule('only-scenes-draw', { path: '^src/games/', pathNot: '/scene/' }, { path: '^src/(stage|art)/|/scene/' }),
    rule(
      'games-stand-alone',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/[^/]+/', pathNot: '^src/games/($1|caps)/' },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
