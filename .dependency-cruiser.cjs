// A folder imports only from itself and from the layers above it.
const LAYERS = [
  ['engine'],
  ['bots', 'table', 'ui', 'paper'],
  ['games'],
  ['lab', 'library'],
  ['server', 'web'],
  ['cli'],
];

const folders = (names) => `^src/(${names.join('|')})/`;
const BROWSER_ONLY = [
  '^src/(ui|web)/',
  '^src/games/(albums|boards)\\.ts$',
  '^src/games/[^/]+/(board|lesson|sandbox|workshop)/',
];

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-layers-above`,
    from: { path: folders([folder]) },
    to: { path: '^src/', pathNot: folders([folder, ...LAYERS.slice(0, depth).flat()]) },
  })),
);

const rules = [
  ...layerRules,
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'no-missing-modules', from: {}, to: { couldNotResolve: true } },
  {
    name: 'node-only-in-server-and-cli',
    from: { path: '^src/', pathNot: folders(['server', 'cli']) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'react-only-in-the-browser',
    from: { path: '^src/', pathNot: BROWSER_ONLY },
    to: { path: ['node_modules/(@types/)?react', ...BROWSER_ONLY] },
  },
  {
    name: 'only-the-lists-name-a-game',
    from: { path: '^src/', pathNot: '^src/games/' },
    to: { path: '^src/games/[^/]+/' },
  },
  {
    name: 'games-stand-alone',
    from: { path: '^src/games/([^/]+)/' },
    to: { path: '^src/games/', pathNot: '^src/games/$1/' },
  },
  {
    name: 'source-imports-no-tests-or-benchmarks',
    from: { path: '^src/' },
    to: { path: '^(test|bench)/' },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
