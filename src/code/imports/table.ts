import { type LanguageId, languageOf } from '../languages.js';
import type { CreateResolver } from './edge.js';

/** Languages whose files import one another. */
export interface Family {
  languages: LanguageId[];
  /** What cycles are checked between. */
  unit: string;
  /** Matches a file that stands for its folder: importers name the folder. */
  index?: RegExp;
  /** Matches files of other kinds that its code may import. */
  assets?: RegExp;
  /** Matches the files that may steer resolution. */
  settings?: RegExp;
  /** What counts in such a file. Empty where nothing does. */
  essence?: (text: string, path: string) => string;
  load: () => Promise<{ createResolver: CreateResolver }>;
}

const PACKAGE_FIELDS = ['name', 'exports', 'imports', 'main', 'module', 'source', 'types', 'workspaces'];

const LINKED = /"[^"]*"\s*:\s*"(?:(?:file|link|portal):|workspace:[.@a-z])[^"]*"/g;

/** Most edits to package.json change only versions and scripts. A tsconfig may extend a file of any name. */
function scriptEssence(text: string, path: string): string {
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

export const FAMILIES: readonly Family[] = [
  {
    languages: ['javascript'],
    unit: 'file',
    index: /(^|\/)index\.[^/]+$/,
    assets: /\.(json|s?css|sass|less|svg|png|jpe?g|webp|graphql|gql|wasm)$/,
    settings: /(?<!-lock)\.json$|(^|\/)pnpm-workspace\.yaml$/,
    essence: scriptEssence,
    load: () => import('../languages/javascript/imports.js'),
  },
  {
    languages: ['python'],
    unit: 'module',
    index: /(^|\/)__init__\.py$/,
    load: () => import('../languages/python/imports.js'),
  },
  {
    languages: ['go'],
    unit: 'package',
    index: /\.go$/,
    settings: /(^|\/)go\.mod$/,
    essence: (text) => String(text.match(/^module.*|=>.*/gm)),
    load: () => import('../languages/go/imports.js'),
  },
  { languages: ['java', 'kotlin'], unit: 'package', load: () => import('../languages/java/imports.js') },
  { languages: ['csharp'], unit: 'namespace', load: () => import('../languages/csharp/imports.js') },
  {
    languages: ['rust'],
    unit: 'crate',
    index: /(^|\/)(mod|lib)\.rs$/,
    settings: /(^|\/)Cargo\.toml$/,
    essence: (text) => String(text.match(/\b(name|path|package) *= *\S+/g)),
    load: () => import('../languages/rust/imports.js'),
  },
  { languages: ['ruby'], unit: 'file', load: () => import('../languages/ruby/imports.js') },
  { languages: ['php'], unit: 'namespace', load: () => import('../languages/php/imports.js') },
];

const BY_LANGUAGE = new Map(FAMILIES.flatMap((family) => family.languages.map((id) => [id, family])));

/** Nothing for a file whose imports we cannot read. */
export function familyOf(path: string): Family | undefined {
  return BY_LANGUAGE.get(languageOf(path)?.id as LanguageId);
}
