import { extensionOf, nameOf, pathIn } from '../../change/paths.js';
import { languageOf } from '../languages.js';

/** `foreign` is generated or vendored. `other` is no program: docs, data, type declarations, tools' settings. */
export type Role = 'production' | 'test' | 'foreign' | 'other';

/** Programming languages that we count and do not parse. */
const UNPARSED = new Set(
  (
    'c h cc cpp cxx hpp m mm swift scala groovy clj cljs dart ex exs erl hs ml fs vb lua pl pm r jl zig nim ' +
    'sh bash zsh ps1 sql sol astro elm'
  ).split(' '),
);

const FOREIGN_FOLDER =
  /(^|\/)(node_modules|bower_components|third[_-]?party|\.yarn|\.?venv|site-packages|__generated__|generated)\//;
// Under a package's own sources, `vendor` is as likely a word of the domain.
const VENDOR_FOLDER = /^(?!(.*\/)?(app|main|models|domain|modules|features)\/)(.*\/)?_?vendor(ed)?\//;
// Below `src`, and but for `dist` below `lib` or as a package, these are names like any other.
const BUILD_OUTPUT =
  /^((?!src\/)[^/]+\/)*(dist|\.next|\.nuxt|\.svelte-kit)\/|^((?!src\/|lib\/)[^/]+\/)*(?<!packages\/)(build|out|coverage)\/(?!src\/)/;
const SCRIPT = /\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED_NAME =
  /[.-]min\.[cm]?js$|\.(generated|gen|pb|pb\.gw|g|designer)\.\w+$|_pb2(_grpc)?\.py$|_pb\.[jt]s$|^zz_generated|^\.pnp\./i;

const TEST_FOLDER = new RegExp(
  [
    /(^|\/)(tests?|Tests|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|benches)\//,
    /(^|\/)(step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)spec\/.*\.rb$/,
    // Gradle's source sets, and .NET's test projects.
    /(^|\/)src\/(\w+Test(Fixtures)?|(test[A-Z]\w*|it|jmh)\/(java|kotlin))\//,
    /\.\w*Tests?\//,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** Maven, Gradle, Rails and Laravel keep no tests here, so `test` is a word of the domain. */
const MAIN_SOURCES =
  /(^|\/)src\/(main|\w+Main)\/(java|kotlin)\/|(^|\/)app\/(models|controllers|services|jobs|Models|Http|Services|Jobs)\/.*\.(rb|php)$/;

const TOOLS =
  'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
  'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(
  `^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`,
);

/** Where a methodology's installer, or an agent's set-up, puts its own scripts and hooks. */
const AGENT_TOOLS = /(^|\/)\.(d[ad]w|claude|codex|cursor|gemini|opencode|agents|github\/hooks)\//;

const SPHINX_SETTINGS = /(^|\/)(docs?|documentation)\/(source\/|src\/)?conf\.py$/;

export function isSourceFile(path: string): boolean {
  return languageOf(path) !== undefined || UNPARSED.has(extensionOf(path));
}

/** The role that a path alone shows. */
export function conventionalRole(path: string): Role {
  if (!isSourceFile(path)) return 'other';
  if (foreignSignOf(path)) return 'foreign';
  const name = nameOf(path);
  const main = MAIN_SOURCES.exec(path);
  if (main) return TEST_FOLDER.test(pathIn(path.slice(0, main.index), name)) ? 'test' : 'production';
  if (TEST_FOLDER.test(path) || languageOf(path)?.testFile.test(name)) return 'test';
  return SETTINGS.test(name) || SPHINX_SETTINGS.test(path) || AGENT_TOOLS.test(path) ? 'other' : 'production';
}

/** What shows a source file to be generated or vendored: a folder's path with its last `/`, or a part of its name. */
export function foreignSignOf(path: string): string | undefined {
  const folder =
    FOREIGN_FOLDER.exec(path) ?? VENDOR_FOLDER.exec(path) ?? (SCRIPT.test(path) && BUILD_OUTPUT.exec(path));
  return folder ? path.slice(0, folder.index + folder[0].length) : GENERATED_NAME.exec(nameOf(path))?.[0];
}

/** Matches names such as `test.ts`, `test-utils.js`, `ab_test.py` and `LoadTest.cs`, but not `fee.test.js`. */
const TEST_AS_A_WORD = /^test[_.-]|[_-]test\.\w+$|[a-z]Test\.\w+$/;

/** Only its name shows it to be a test, and production code may have such a name. */
export function hasDoubtfulTestName(path: string): boolean {
  return TEST_AS_A_WORD.test(nameOf(path)) && !TEST_FOLDER.test(path) && conventionalRole(path) === 'test';
}
