import picomatch from 'picomatch/posix.js';

export const GLOB_LIMIT = 500;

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
  const clean = glob
    .normalize()
    .replace(/^\.?\/|\/$/g, '')
    // Parentheses are common in route folders, and picomatch would read them as a group.
    .replace(/[()|]/g, '\\$&')
    // In `src/**.ts` too, the stars cross folders.
    .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
  if (clean === '' || clean === '.') return ['**'];
  return /[*?][^/]*$/.test(clean) ? [clean] : [clean, `${clean}/**`];
}
