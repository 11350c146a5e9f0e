import { posix } from 'node:path';
import picomatch from 'picomatch/posix.js';

export const MAX_GLOB_LENGTH = 500;
/** Each wildcard multiplies the ways in which a path that does not match is tried. */
export const MAX_WILDCARDS = 4;

/** The most runs of `*` in one name, or the number of `**`, whichever is more. */
export function wildcardsIn(glob: string): number {
  // Of the choices in braces, one is tried at a time.
  const inNames = glob.split(/[/\\,]/).map((name) => name.match(/\*+/g)?.length ?? 0);
  const crossing = glob.split(',').map((part) => part.match(/\*\*+/g)?.length ?? 0);
  return Math.max(...inNames, ...crossing);
}

/**
 * Globs are anchored at the root: `**` crosses folders, `*` and `?` do not, and a folder's name covers all below it.
 * A glob that starts with `!` takes paths away. No globs match everything.
 */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const [isWanted, isUnwanted] = [compile(wanted), compile(unwanted)];
  return (path) => (wanted.length === 0 || isWanted(path)) && !isUnwanted(path);
}

function compile(globs: string[]): (path: string) => boolean {
  const patterns = globs.flatMap(spellings).map((glob) => picomatch.makeRe(glob, { dot: true, noextglob: true }));
  // An accent can be one character or two, and macOS turns one form into the other.
  return (path) => patterns.some((pattern) => pattern.test(path.normalize()));
}

function spellings(glob: string): string[] {
  // A backslash is Windows' separator, unless it escapes a bracket.
  const path = posix.normalize(glob.normalize().replace(/\\(?![[\]{}])/g, '/'));
  const clean = path
    .replace(/^\/|\/$/g, '')
    // Parentheses are common in route folders, and picomatch would read them as a group.
    .replace(/[()|]/g, '\\$&')
    // In `src/**.ts` too, the stars cross folders.
    .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
  if (clean === '' || clean === '.') return ['**'];
  return /[*?][^/]*$/.test(clean) ? [clean] : [clean, `${clean}/**`];
}
