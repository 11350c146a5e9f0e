import { nameOf } from '../../../change/paths.js';
import { conventionalRole } from '../../../code/roles.js';
import { matcher } from '../../../policy/globs.js';

export const MANIFEST_NAME = 'mutation-manifest.json';
export const SHARD_FOLDER = 'mutation-shards';

/**
 * How a file bears on verdicts. A `script` matters only to the runs that load it, which its probes show.
 * A `shared` file may matter to any run, since nothing shows who reads it.
 */
export type Bearing = 'script' | 'shared' | 'inert';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const MUTABLE = /\.([cm]?[jt]s|[jt]sx|vue)$/;
/** Tests read these as text, or the runner picks them up by their name alone. */
const SAMPLES = /(^|\/)(_*(fixtures?|mocks|snapshots)_*|test-?data)\//i;
const TEST_AREA = /(^|\/)_*(tests?|specs?)_*\//i;
const DOCUMENT =
  /^(readme|changelog|changes|history|licen[cs]e|notice|contributing|code_of_conduct|security|codeowners|authors|agents|claude|charter)([._-][a-z]{2})?(\.(md|txt|rst))?$/i;
const NO_INPUT = new RegExp(
  `^\\.(github|vscode|idea|husky|changeset|claude)/.*\\.(ya?ml|json|md)$|(^|/)(\\.engineer|${SHARD_FOLDER})/|` +
    '^[^/]*\\.md$|^docs?/.*\\.(mdx?|png|svg|gif|jpg)$|^features/[^/]+/(handoffs/.*|feature|plan|progress|acs)\\.md$',
);

export function bearingFinder(inertGlobs: readonly string[]): (path: string) => Bearing {
  const isListed = inertGlobs.length ? matcher(inertGlobs) : () => false;
  return (path) => {
    if (SAMPLES.test(path)) return 'shared';
    // Whatever is loaded counts, wherever it lies.
    if (SCRIPT.test(path) && ['production', 'test'].includes(conventionalRole(path))) return 'script';
    if (isListed(path) || nameOf(path) === MANIFEST_NAME) return 'inert';
    return !TEST_AREA.test(path) && (DOCUMENT.test(nameOf(path)) || NO_INPUT.test(path)) ? 'inert' : 'shared';
  };
}

/** In a language that Stryker's instrumenter reads. */
export function isMutable(path: string): boolean {
  return MUTABLE.test(path);
}

export function isTestCode(path: string): boolean {
  return conventionalRole(path) === 'test';
}

export function isTestData(path: string): boolean {
  return SAMPLES.test(path) || TEST_AREA.test(path);
}

export function isRunnerSettings(path: string): boolean {
  return /^(jest|vitest|vite)\.|^\.mocharc/.test(nameOf(path));
}
