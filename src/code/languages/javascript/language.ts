import type { Language } from '../../language.js';

const PACKAGE_FIELDS = ['name', 'exports', 'imports', 'main', 'module', 'source', 'types', 'workspaces'];
/** A dependency on a folder, or on a workspace package under another name. */
const LINKED = /"[^"]*"\s*:\s*"(?:(?:file|link|portal):|workspace:[.@a-z])[^"]*"/g;

/** Takes in TypeScript, and the scripts of Vue and Svelte files. */
export const javascript: Language<'javascript'> = {
  id: 'javascript',
  extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
  testFile:
    /(^|[._-])(test|test-d|tst)\.\w+$|\.(spec|e2e-spec|e2e|cy|bench|stories|steps)\.\w+$|\.(test|spec)[.-](helpers?|utils?)\.\w+$|^test-.*\.[cm]?js$|^setupTests\./,
  family: {
    unit: 'file',
    index: /(^|\/)index\.[^/]+$/,
    assets: /\.(json|s?css|sass|less|svg|png|jpe?g|webp|graphql|gql|wasm)$/,
    importsAllItUses: true,
    settings: { files: /(?<!-lock)\.json$|(^|\/)pnpm-workspace\.yaml$/, relevantPart },
    load: () => import('./imports.js'),
  },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};

/** Most edits to package.json change only versions and scripts. A tsconfig may extend a file of any name. */
function relevantPart(text: string, path: string): string {
  if (!/(^|\/)package\.json$/.test(path)) {
    return /[jt]sconfig[^/]*$|\.yaml$/.test(path) || /"(compilerOptions|extends)"/.test(text) ? text : '';
  }
  try {
    const data = JSON.parse(text);
    return JSON.stringify([PACKAGE_FIELDS.map((field) => data[field]), text.match(LINKED)]);
  } catch {
    return text;
  }
}
