import type { Change } from '../change/change.js';
import { folderOf, foldersUpFrom, nameOf, pathIn } from '../change/paths.js';
import { Unreadable } from '../finding.js';
import { matcher } from '../policy/globs.js';
import type { Policy } from '../policy/schema.js';
import { extensionOf, languageOf } from './languages.js';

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
const BUILD_OUTPUT =
  /^(?!(.*\/)?src\/)(.*\/)?(dist|build|out|coverage|\.next|\.nuxt|\.svelte-kit)\/.*\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED_NAME =
  /[.-]min\.[cm]?js$|\.(generated|gen|pb|pb\.gw|g|designer)\.\w+$|_pb2(_grpc)?\.py$|_pb\.[jt]s$|^zz_generated|^\.pnp\./i;
const GENERATED_HEADER =
  /^\W*(@generated\b|<auto-?generated|.*\bgenerated\b.*\bdo not (edit|modify)\b|.*\bdo not (edit|modify)\b.*\bgenerated\b)/im;

const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)src\/\w+Test(Fixtures)?\/|\.\w*Tests?\/|(^|\/)spec\/.*\.rb$|(^|\/)Tests\//;
const MAIN_SOURCES = /(^|\/)src\/main\//;

const TOOLS =
  'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
  'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(
  `^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`,
);

export function isSourceFile(path: string): boolean {
  return languageOf(path) !== undefined || UNPARSED.has(extensionOf(path));
}

/** The role that a path alone shows. */
export function conventionalRole(path: string): Role {
  if (!isSourceFile(path)) return 'other';
  const name = nameOf(path);
  if (FOREIGN_FOLDER.test(path) || VENDOR_FOLDER.test(path) || BUILD_OUTPUT.test(path) || GENERATED_NAME.test(name)) {
    return 'foreign';
  }
  if (TEST_FOLDER.test(path) || (languageOf(path)?.testFile?.test(name) && !MAIN_SOURCES.test(path))) return 'test';
  return SETTINGS.test(name) ? 'other' : 'production';
}

/** Also heeds what the base marks as generated or vendored. The head's marks count for nothing. */
export async function roleOf(change: Change, policy: Policy, path: string): Promise<Role> {
  const role = conventionalRole(path);
  if (role !== 'production' && role !== 'test') return role;
  const { paths } = policy.generated;
  const isListed =
    paths.length > 0 && (await change.head.store.once(matcher, paths.join('\0'), async () => matcher(paths)))(path);
  return isListed || (await hasAttribute(change, path)) || (await hasHeader(change, path)) ? 'foreign' : role;
}

/** Those of `paths` that have the role, in order. */
export async function withRole(
  change: Change,
  policy: Policy,
  paths: readonly string[],
  role: Role,
): Promise<string[]> {
  const roles = await Promise.all(paths.map((path) => roleOf(change, policy, path)));
  return paths.filter((_, index) => roles[index] === role);
}

async function hasHeader(change: Change, path: string): Promise<boolean> {
  const trustedPath = change.trusted === change.head ? path : change.basePath(path);
  if (trustedPath === undefined) return false;
  try {
    return GENERATED_HEADER.test((await change.trusted.read(trustedPath)).slice(0, 1000));
  } catch (error) {
    // The gate that needs the file reports it.
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

async function hasAttribute({ trusted }: Change, path: string): Promise<boolean> {
  for (const folder of foldersUpFrom(folderOf(path))) {
    const file = pathIn(folder, '.gitattributes');
    const marks = trusted.has(file) ? await trusted.derive(file, readMarks) : [];
    const mark = marks.findLast(({ covers }) => covers(folder ? path.slice(folder.length + 1) : path));
    if (mark) return mark.isSet;
  }
  return false;
}

function readMarks(text: string): { covers: (path: string) => boolean; isSet: boolean }[] {
  const lines = text.matchAll(/^[ \t]*([^#\s]\S*)(?:[ \t].*)?[ \t]([-!]?)linguist-(?:generated|vendored)(=false)?/gm);
  return [...lines].map(([, glob = '', unset, isFalse]) => ({
    covers: matcher([glob.includes('/') ? glob : `**/${glob}`]),
    isSet: !unset && !isFalse,
  }));
}
