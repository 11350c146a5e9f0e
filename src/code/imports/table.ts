import { type LanguageId, languageOf } from '../languages.js';
import type { CreateResolver } from './edge.js';

/** Languages whose files import one another. */
export interface Family {
  languages: LanguageId[];
  /** What cycles are checked between. */
  unit: string;
  /** Matches a file that stands for its folder: importers name the folder. */
  index?: RegExp;
  /** Matches the files that steer resolution. */
  settings?: RegExp;
  /** What counts in such a file, where that is not all of it. */
  essence?: (text: string, path: string) => string;
  load: () => Promise<{ createResolver: CreateResolver }>;
}

const PACKAGE_FIELDS = ['name', 'exports', 'imports', 'main', 'module', 'source', 'types', 'workspaces'];

/** Most edits to package.json change only versions and scripts. */
function packageEssence(text: string, path: string): string {
  try {
    const data = JSON.parse(text);
    return path.endsWith('package.json') ? JSON.stringify(PACKAGE_FIELDS.map((field) => data[field])) : text;
  } catch {
    return text;
  }
}

export const FAMILIES: readonly Family[] = [
  {
    languages: ['javascript'],
    unit: 'file',
    index: /(^|\/)index\.[^/]+$/,
    settings: /(^|\/)(package\.json|[^/]*[jt]sconfig[^/]*\.json|(ts|typescript-)config\/[^/]+\.json)$/,
    essence: packageEssence,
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
