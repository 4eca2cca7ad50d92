const PURE = ['core', 'learning', 'games', 'activities', 'course', 'session', 'progress', 'planning', 'room', 'garden'];
/** Each speaks to one outside thing. */
const ADAPTERS = [
  'audio',
  'browser',
  'files',
  'i18n',
  'links',
  'lms',
  'packaging',
  'paper',
  'roster',
  'storage',
  'sync',
];

/** What each folder of `src` may import, besides itself. docs/architecture.md draws the same arrows. */
const MAY_IMPORT = {
  core: [],
  learning: ['core'],
  art: ['core'],
  games: ['core', 'learning', 'render', 'art', 'ui', 'i18n'],
  activities: ['core', 'learning', 'games', 'render', 'art', 'ui', 'i18n', 'paper'],
  course: ['core', 'learning', 'art', 'games', 'activities'],
  session: ['core', 'learning', 'games', 'activities', 'course'],
  progress: ['core', 'learning', 'art'],
  planning: ['core', 'learning', 'course', 'progress'],
  room: ['core', 'learning', 'games', 'course', 'session', 'progress', 'planning', 'art'],
  garden: ['core', 'learning', 'course', 'render', 'art'],
  render: ['core', 'learning', 'art'],
  embed: [],
  ...Object.fromEntries(ADAPTERS.map((folder) => [folder, [...PURE, ...ADAPTERS, 'embed']])),
  packaging: [...PURE, ...ADAPTERS, 'art'],
  ui: [...PURE, ...ADAPTERS, 'art'],
  server: [...PURE, ...ADAPTERS],
  cli: [...PURE, ...ADAPTERS, 'server'],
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
    rule(
      'only-scenes-draw',
      { path: '^src/(games|activities|garden)/', pathNot: '/(scene|pages)/' },
      { path: '^src/(render|art)/|/scene/' },
    ),
    rule('only-pages-show', { path: '^src/games/', pathNot: '/pages/' }, { path: '^src/(ui|i18n)/|/pages/' }),
    rule(
      'screens-see-only-views',
      { path: '^src/(ui|render)/|/(scene|pages)/' },
      { path: '^src/session/state', reachable: true },
    ),
    rule('nobody-asks-which-game', { path: '^src/', pathNot: '^src/games/' }, { path: '^src/games/[^/]+/' }),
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
